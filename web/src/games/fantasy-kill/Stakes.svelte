<!-- What a player brings to a match and, where it has trades, what they could lose. -->
<script lang="ts">
  import { network } from '../../api/network.svelte';
  import { session } from '../../api/session.svelte';
  import { Resource } from '../../app/async-state.svelte';
  import { t } from '../../i18n/index.svelte';
  import { keptCards } from '../../local/kept-cards';
  import { words as localWords } from '../../local/words';
  import type { StakesProps } from '../../match/game';
  import { botName, playerName } from '../../match/seats';
  import ErrorNotice from '../../ui/ErrorNotice.svelte';
  import { cardName, findCard, loadCollection, loadDeck } from './catalogue.svelte';
  import CollectionLinks from './CollectionLinks.svelte';
  import { ruleWords, valueWords } from './descriptions';
  import Hand from './Hand.svelte';
  import type { Card } from './model';
  import { rulesOf } from './rules';
  import { words } from './words';

  let { options, seats, shown }: StakesProps = $props();

  const mine = new Resource(
    () => Promise.all([loadDeck(), loadCollection()]),
    () => `${session.userId}:${shown?.changes}`,
  );

  const rules = $derived(rulesOf(options));
  const hasTrade = $derived(rules.trade !== 'none');
  const ownSeat = $derived(seats?.find(({ user_id }) => user_id && user_id === session.userId));
  /** In the new-game form with no server, the match will run on the device. */
  const isOffline = $derived(!seats && !network.reachable);
  const [deck, collection] = $derived(mine.value ?? [isOffline ? keptCards().deck : [], []]);
  const brought = $derived(
    (ownSeat?.stake ?? (rules.random ? [] : deck.flatMap((id) => findCard(id) ?? []))) as Card[],
  );
  const atRisk = $derived(brought.filter(({ id }) => !findCard(id)?.starter));
  const busy = $derived(
    collection.filter(
      ({ id, copies, staked }) => atRisk.filter((card) => card.id === id).length > copies - staked,
    ),
  );
  const risk = $derived.by(() => {
    if (rules.random && brought.length === 0) return words.stakes.anyCard;
    if (atRisk.length > 0) return words.stakes.atRisk(names(atRisk));
    return mine.value ? words.stakes.safe : t.common.loading;
  });

  $effect(() => {
    if (shown) shown.cards = hasTrade && (mine.value || isOffline) ? deck : null;
  });

  function names(cards: Card[]): string {
    return t.common.list(cards.map(({ id }) => cardName(id)));
  }
</script>

{#if seats}<p class="soft rules">{t.common.list(ruleWords(rules).map(({ name }) => name))}</p>{/if}
{#if hasTrade && isOffline}<p><strong>{localWords.noTrades}</strong></p>{/if}
{#if hasTrade && !isOffline}
  <section class="stack" aria-label={words.stakes.title}>
    <h2>{words.stakes.title}</h2>
    <p>{valueWords('trade', rules.trade).note}</p>
    {#each seats ?? [] as seat, index (index)}
      {#if seat.stake && seat !== ownSeat}
        {const name = $derived(seat.bot ? botName('fantasy-kill', seat.bot) : playerName(seat))}
        <p class="soft">{words.stakes.deckOf(name)}</p>
        <Hand label={words.stakes.deckOf(name)} cards={seat.stake as Card[]} />
      {/if}
    {/each}
    {#if !mine.error || mine.value}<p><strong>{risk}</strong></p>{/if}
    {#if brought.length > 0}<Hand label={words.stakes.deck} cards={brought} />{/if}
    {#if !ownSeat && busy.length > 0}<p>{words.stakes.busy(names(busy))}</p>{/if}
    <ErrorNotice error={mine.error} />
    {#if mine.error}
      <button class="button" onclick={() => mine.retry()}>{t.common.retry}</button>
    {/if}
  </section>
{:else if rules.random}
  <p class="soft">{words.stakes.drawn}</p>
{:else if !ownSeat && brought.length > 0}
  <Hand label={words.stakes.deck} cards={brought} />
{/if}
{#if !ownSeat}<CollectionLinks />{/if}

<style>
  section {
    gap: 6px;
    padding: 10px;
    border: 2px solid var(--amber-edge);
    border-radius: 16px;
    background: var(--chosen);
    font-size: 0.95rem;
  }

  .rules {
    word-break: keep-all;
  }
</style>

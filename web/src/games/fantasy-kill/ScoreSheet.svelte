<!-- The scores, and the cards that changed hands. -->
<script lang="ts">
  import { Resource } from '../../app/async-state.svelte';
  import { t } from '../../i18n/index.svelte';
  import type { ScoreSheetProps } from '../../match/game';
  import Scores from '../../match/Scores.svelte';
  import { seatName } from '../../match/seats';
  import { cardName, findCard, loadCollection } from './catalogue.svelte';
  import CollectionLinks from './CollectionLinks.svelte';
  import Hand from './Hand.svelte';
  import type { Card, View } from './model';
  import { newAmong } from './new-cards';
  import { COLLECTOR_PATH } from './paths';
  import { words } from './words';

  let { game, match, view, result }: ScoreSheetProps<View> = $props();

  const [won = [], lost = []] = $derived(
    match.you === null ? [] : [view.won?.[match.you], view.won?.[1 - match.you]],
  );
  const collection = new Resource(async () => (won.length > 0 ? loadCollection() : []));
  const newIds = $derived(newAmong(won, lost, collection.value ?? []));

  const isPrizeByClock = $derived(
    match.last?.by === 'clock' && match.last.action.startsWith('take:'),
  );

  function titleOf(seat: number): string {
    if (match.you === null) return words.result.wonBy(seatName(game, match, seat));
    return seat === match.you ? words.result.won : words.result.lost;
  }

  /** The names of the starters that the player lost, of which the winner only got copies. */
  function keptNames(cards: Card[], winner: number): string[] {
    if (match.you === null || winner === match.you) return [];
    return cards.filter(({ id }) => findCard(id)?.starter).map(({ id }) => cardName(id));
  }
</script>

<Scores {game} {match} {result} />
{#each view.won ?? [] as cards, seat (seat)}
  {#if cards.length > 0}
    {const kept = $derived(keptNames(cards, seat))}
    <p><strong>{titleOf(seat)}</strong></p>
    <Hand
      label={titleOf(seat)}
      {cards}
      isNamed
      isNew={({ id }) => seat === match.you && newIds.includes(id)}
    />
    {#if kept.length > 0}<p class="soft">{words.result.copied(t.common.list(kept))}</p>{/if}
  {/if}
{/each}
{#if isPrizeByClock}<p>{words.result.prizeByClock}</p>{/if}
{#if view.won?.flat().length === 0}<p>{words.result.noTrade}</p>{/if}
{#if match.you !== null}
  {#if view.won}
    <CollectionLinks />
  {:else}
    <a href={COLLECTOR_PATH}>{words.result.tip}</a>
  {/if}
{/if}

<!-- The deck saves itself whenever it is complete. -->
<script lang="ts">
  import { session } from '../../api/session.svelte';
  import { Resource, Task } from '../../app/async-state.svelte';
  import { accountPath } from '../../app/routes';
  import { stored } from '../../device/storage';
  import { t } from '../../i18n/index.svelte';
  import ErrorNotice from '../../ui/ErrorNotice.svelte';
  import LoadStatus from '../../ui/LoadStatus.svelte';
  import Notice from '../../ui/Notice.svelte';
  import CardFace from './CardFace.svelte';
  import CardList from './CardList.svelte';
  import CardSearch from './CardSearch.svelte';
  import { findCard, loadCollection, loadDeck, nameLanguage, saveDeck } from './catalogue.svelte';
  import { describeCard } from './descriptions';
  import { DECK_SIZE, type OwnedCard } from './model';
  import { DECK_PATH } from './paths';
  import { everyCard, findCards } from './search';
  import { words } from './words';

  const mine = new Resource(
    () => Promise.all([loadDeck(), loadCollection()]),
    () => session.userId,
  );
  const request = new Task();

  /** Edits that the server does not have yet. They outlive Back and a reload. */
  const unsaved = stored<{ user: string | null; cards: string[] }>('deck', 'tab');

  let edited: string[] | null = $derived.by(() => {
    const draft = unsaved.read();
    return draft?.user === session.userId ? draft.cards : null;
  });
  let lastSaved: string[] | null = $state.raw(null);
  let isOverfull = $state(false);
  let search = $state(everyCard('strength'));

  const [loaded, collection] = $derived(mine.value ?? [[], []]);
  const deck: string[] = $derived(edited ?? loaded);
  const found = $derived(findCards(collection, search, nameLanguage()));
  const isSaved = $derived(deck === (lastSaved ?? loaded));

  function spare({ id, copies }: OwnedCard): number {
    return copies - deck.filter((held) => held === id).length;
  }

  function change(cards: string[]): void {
    request.error = null;
    isOverfull = cards.length > DECK_SIZE;
    if (isOverfull) return;
    edited = cards;
    unsaved.write({ user: session.userId, cards });
    if (cards.length === DECK_SIZE) void save();
  }

  function deckWithout(slot: number): string[] {
    return deck.filter((_, index) => index !== slot);
  }

  function toggle(card: OwnedCard): void {
    change(spare(card) > 0 ? [...deck, card.id] : deckWithout(deck.indexOf(card.id)));
  }

  function note(card: OwnedCard): string {
    const staked = card.staked > 0 ? [words.album.staked(card.staked)] : [];
    return t.common.list([words.deck.spare(spare(card)), ...staked]);
  }

  async function save(): Promise<void> {
    const cards = deck;
    isOverfull = false;
    request.error = null;
    try {
      await saveDeck(cards);
      lastSaved = cards;
      if (unsaved.read()?.cards.join() === cards.join()) unsaved.write(null);
    } catch (error) {
      request.error = error;
    }
  }
</script>

{#if !session.user}
  <div class="card stack centred">
    <p>{words.deck.signIn}</p>
    <button class="button sunny" onclick={() => request.run(() => session.ensure())}>
      {t.home.guest}
    </button>
    <a class="button" href={accountPath('sign-in', DECK_PATH)}>{t.account['sign-in']}</a>
    <ErrorNotice error={request.error} />
  </div>
{:else if mine.value}
  <div class="card stack deck">
    <ul aria-label={words.deck.slots}>
      {#each { length: DECK_SIZE }, slot (slot)}
        {const card = $derived(findCard(deck[slot] ?? ''))}
        <li class={{ empty: !card }}>
          {#if card}
            <button data-once onclick={() => change(deckWithout(slot))}>
              <CardFace {card} />
              <span class="visually-hidden">{describeCard(card)}</span>
            </button>
          {:else}
            <span class="visually-hidden">{words.table.empty}</span>
          {/if}
        </li>
      {/each}
    </ul>
    {#if isOverfull}<Notice>{words.deck.full}</Notice>{:else}<p class="soft">
        {deck.length < DECK_SIZE ? words.deck.missing(DECK_SIZE - deck.length) : words.deck.how}
      </p>{/if}
    <ErrorNotice error={request.error} />
    <button
      class="button primary"
      aria-live="polite"
      disabled={isSaved || deck.length < DECK_SIZE}
      onclick={save}
    >
      {isSaved ? words.deck.saved : words.deck.save}
    </button>
  </div>
  <div class="card stack search"><CardSearch bind:search count={found.length} /></div>
  <CardList
    label={words.deck.collection}
    cards={found}
    {note}
    isDim={(card) => spare(card) < 1}
    onpick={toggle}
  />
{:else}
  <LoadStatus error={mine.error} retry={() => mine.retry()} />
{/if}

<style>
  .deck,
  .search {
    gap: 8px;
    padding: 12px;
  }

  @media (min-height: 560px) {
    .deck {
      position: sticky;
      z-index: 1;
      top: 4px;
    }
  }

  /* Room for two lines, so that the cards below stay where they are. */
  .soft {
    min-height: calc(2 * 1.35em);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 5px;
  }

  li {
    display: grid;
    aspect-ratio: 1;
    border-radius: 11%;
  }

  .empty {
    outline: 2px dashed var(--faint-ink);
    outline-offset: -3px;
  }
</style>

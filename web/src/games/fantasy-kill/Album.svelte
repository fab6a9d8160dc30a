<script lang="ts">
  import { session } from '../../api/session.svelte';
  import { Resource } from '../../app/tasks.svelte';
  import { t } from '../../i18n/index.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Waiting from '../../ui/Waiting.svelte';
  import CardFace from './CardFace.svelte';
  import { cardName, loadCatalogue, loadCollection, searchCards } from './catalogue.svelte';
  import type { Listed, Owned } from './model';
  import { COLLECTOR_PATH, DECK_PATH } from './paths';
  import Search, { type Showing } from './Search.svelte';
  import Shelf from './Shelf.svelte';
  import { describeCard } from './speech';
  import { words } from './words';

  let filters: Record<string, string> = {};
  let showing: Showing = $state('all');
  let opened: Listed | null = $state.raw(null);

  const cards = new Resource(
    () => Promise.all([loadCatalogue(), loadCollection()]),
    () => session.userId,
  );
  const found = new Resource(() => searchCards(filters));

  const [catalogue, collection] = $derived(cards.value ?? [[], []]);
  const shown = $derived(
    (found.value ?? catalogue).filter(
      (card) => showing === 'all' || Boolean(owned(card)) === (showing === 'owned'),
    ),
  );

  function owned({ id }: Listed): Owned | undefined {
    return collection.find((card) => card.id === id);
  }

  function note(card: Listed): string {
    const { copies = 0, staked = 0 } = owned(card) ?? {};
    if (copies === 0) return words.album.missing;
    const notes = [
      card.starter && words.album.starter,
      (copies > 1 || !card.starter) && words.album.copies(copies),
      staked > 0 && words.album.staked(staked),
    ];
    return t.common.list(notes.flatMap((text) => text || []));
  }

  function search(wanted: Record<string, string>): void {
    filters = wanted;
    found.retry();
  }
</script>

{#if cards.value}
  <div class="card stack">
    <h2>{words.album.progress(collection.length, catalogue.length)}</h2>
    <progress value={collection.length} max={catalogue.length} aria-hidden="true"></progress>
    <div class="button-row">
      <a class="button primary" href={COLLECTOR_PATH}>{words.album.howToWin}</a>
      <a class="button" href={DECK_PATH}>{words.stakes.change}</a>
    </div>
    <Search bind:showing onsearch={search} />
    <Failure error={found.error} />
    <p class="soft" role="status">{words.album.found(shown.length)}</p>
  </div>
  <Shelf
    label={words.album[showing]}
    cards={shown}
    {note}
    isDim={(card) => !owned(card)}
    onpick={(card) => (opened = card)}
  />
{:else}
  <Waiting error={cards.error} retry={() => cards.retry()} />
{/if}

{#if opened}
  <Dialog title={cardName(opened.id)} onclose={() => (opened = null)}>
    <div class="large"><CardFace card={opened} /></div>
    <p>{describeCard(opened)}</p>
    <p><strong>{words.album.tier} {opened.tier}★</strong> {note(opened)}</p>
  </Dialog>
{/if}

<style>
  .card {
    gap: 8px;
  }

  progress {
    width: 100%;
    accent-color: var(--green);
  }

  .large {
    width: min(220px, 45vh);
    margin-inline: auto;
  }
</style>

<script lang="ts">
  import { session } from '../../api/session.svelte';
  import { Resource } from '../../app/async-state.svelte';
  import { t } from '../../i18n/index.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import LoadStatus from '../../ui/LoadStatus.svelte';
  import RadioGroup from '../../ui/RadioGroup.svelte';
  import CardFace from './CardFace.svelte';
  import CardList from './CardList.svelte';
  import CardSearch from './CardSearch.svelte';
  import { cardName, loadCatalogue, loadCollection, nameLanguage } from './catalogue.svelte';
  import { describeCard } from './descriptions';
  import type { CatalogueCard, OwnedCard } from './model';
  import { COLLECTOR_PATH, DECK_PATH } from './paths';
  import { everyCard, findCards } from './search';
  import { words } from './words';

  const SHOWINGS = ['all', 'owned', 'missing'] as const;

  let search = $state(everyCard('album'));
  let showing: (typeof SHOWINGS)[number] = $state('all');
  let opened: CatalogueCard | null = $state.raw(null);

  const cards = new Resource(
    () => Promise.all([loadCatalogue(), loadCollection()]),
    () => session.userId,
  );

  const [catalogue, collection] = $derived(cards.value ?? [[], []]);
  const shown = $derived(
    findCards(catalogue, search, nameLanguage()).filter(
      (card) => showing === 'all' || Boolean(owned(card)) === (showing === 'owned'),
    ),
  );

  function owned({ id }: CatalogueCard): OwnedCard | undefined {
    return collection.find((card) => card.id === id);
  }

  function note(card: CatalogueCard): string {
    const { copies = 0, staked = 0 } = owned(card) ?? {};
    if (copies === 0) return words.album.missing;
    const notes = [
      card.starter && words.album.starter,
      (copies > 1 || !card.starter) && words.album.copies(copies),
      staked > 0 && words.album.staked(staked),
    ];
    return t.common.list(notes.flatMap((text) => text || []));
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
    <CardSearch bind:search count={shown.length}>
      <RadioGroup
        legend={words.album.show}
        hidesLegend
        values={SHOWINGS}
        label={(value) => words.album[value]}
        bind:value={showing}
      />
    </CardSearch>
  </div>
  <CardList
    label={words.album[showing]}
    cards={shown}
    {note}
    isDim={(card) => !owned(card)}
    onpick={(card) => (opened = card)}
  />
{:else}
  <LoadStatus error={cards.error} retry={() => cards.retry()} />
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

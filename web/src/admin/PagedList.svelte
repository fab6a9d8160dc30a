<!-- One of the server's lists: its filters, a page of it as a table, and the whole as a file. -->
<script lang="ts" generics="Row">
  import type { Snippet } from 'svelte';
  import { bodyOf } from '../api/error';
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import SuccessNotice from '../ui/SuccessNotice.svelte';
  import CsvButton from './common/CsvButton.svelte';
  import DataTable from './common/DataTable.svelte';
  import type { ListFetcher, Column } from './common/types';
  import { cursors, setCursors } from './common/url-state';
  import { words } from './common/words';

  const PAGE_SIZE = 25;
  const REFRESH_MS = 15_000;

  type Page = { items: Row[]; next: string | null };

  interface Props {
    label: string;
    /** Names the exported file. */
    name: string;
    columns: Column<Row>[];
    key: (row: Row) => string | number;
    fetchList: ListFetcher;
    /** Stands before the export button: filters, or a heading. */
    children?: Snippet;
  }

  let { label, name, columns, key, fetchList, children }: Props = $props();

  const page = new Resource(loadPage, () => router.query);
  page.refreshEvery(REFRESH_MS);
  let section: HTMLElement | undefined = $state();
  let successText = $state('');

  const trail = $derived(cursors());
  const next = $derived(page.value?.next);

  /** After something was done to a row, which may now leave the list and take the focus with it. */
  export function changed(text: string): void {
    successText = text;
    page.retry();
    // Later, as a dialog that is closing first gives the focus back to its button.
    setTimeout(() => section?.focus({ preventScroll: true }));
  }

  async function loadPage(): Promise<Page> {
    const query = { limit: PAGE_SIZE, cursor: cursors().at(-1) };
    return (await bodyOf(fetchList({ query, parseAs: 'json' }))) as Page;
  }

  async function loadFile(): Promise<Blob> {
    return (await bodyOf(fetchList({ query: { format: 'csv' }, parseAs: 'blob' }))) as Blob;
  }

  function turnTo(newTrail: string[]): void {
    successText = '';
    setCursors(newTrail);
    section?.focus();
  }
</script>

<section class="card stack" aria-label={label} tabindex="-1" bind:this={section}>
  <div class="toolbar">
    <div class="toolbar filters">{@render children?.()}</div>
    <CsvButton {name} load={loadFile} />
  </div>
  <SuccessNotice text={successText} />
  {#if page.value}
    <ErrorNotice error={page.error} />
    <DataTable {label} {columns} rows={page.value.items} {key} stacks />
  {:else}
    <LoadStatus error={page.error} retry={() => page.retry()} />
  {/if}
  {#if next || trail.length > 0}
    <div class="inline pages">
      <button
        class="button"
        disabled={trail.length === 0}
        onclick={() => turnTo(trail.slice(0, -1))}
      >
        {words.list.previous}
      </button>
      <span>{words.list.page(trail.length + 1)}</span>
      <button class="button" disabled={!next} onclick={() => next && turnTo([...trail, next])}>
        {words.list.next}
      </button>
    </div>
  {/if}
</section>

<style>
  section:focus-visible {
    outline: none;
  }

  .filters {
    flex: 1 1 auto;
    align-self: center;
  }

  .filters > :global(.control-label) {
    max-width: 320px;
  }

  .pages {
    justify-content: center;
  }
</style>

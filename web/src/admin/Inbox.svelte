<!-- What players have sent in, to be read and resolved. It opens on what is still open. -->
<script
  lang="ts"
  generics="Row extends { id: number; created_at: string; resolved_at: string | null }"
>
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { Task } from '../app/async-state.svelte';
  import { formatDateTime } from '../i18n/dates';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import { whenColumn } from './common/columns';
  import Select from './common/Select.svelte';
  import type { Column } from './common/types';
  import { filterValue, setFilters } from './common/url-state';
  import { words } from './common/words';
  import PagedList from './PagedList.svelte';

  let { kind, columns }: { kind: 'feedback' | 'reports'; columns: Column<Row>[] } = $props();

  const resolving = new Task();
  let list: PagedList<Row> | undefined = $state();

  const shown = $derived(filterValue('status') || 'open');
  const status = $derived((['open', 'resolved'] as const).find((status) => status === shown));

  // The audit log names an item by this number.
  const numberColumn: Column<Row> = $derived({
    label: words.inbox.number,
    text: ({ id }) => `#${id}`,
  });

  async function mark(id: number, action: 'resolve' | 'reopen'): Promise<void> {
    await bodyOf(api.POST(`/api/v1/admin/${kind}/{id}/${action}`, { params: { path: { id } } }));
    list?.changed(action === 'resolve' ? words.inbox.done : words.inbox.reopened);
  }
</script>

{#snippet resolution({ id, resolved_at }: Row)}
  {#if resolved_at}
    <span class="soft">{words.inbox.resolved} · {formatDateTime(resolved_at)}</span>
    <button class="button" data-once onclick={() => resolving.run(() => mark(id, 'reopen'))}>
      {words.inbox.reopen}
    </button>
  {:else}
    <button class="button" data-once onclick={() => resolving.run(() => mark(id, 'resolve'))}>
      {words.inbox.resolve}
    </button>
  {/if}
{/snippet}

<ErrorNotice error={resolving.error} />
<PagedList
  label={words.pages[kind]}
  name={kind}
  key={({ id }) => id}
  columns={[
    numberColumn,
    whenColumn(),
    ...columns,
    { label: words.columns.status, cell: resolution },
  ]}
  fetchList={({ query, parseAs }) =>
    api.GET(`/api/v1/admin/${kind}`, { params: { query: { ...query, status } }, parseAs })}
  bind:this={list}
>
  <Select
    label={words.list.show}
    value={status ?? 'all'}
    options={[
      ['open', words.inbox.open],
      ['resolved', words.inbox.resolved],
      ['all', words.list.all],
    ]}
    onchange={(status) => setFilters({ status })}
  />
</PagedList>

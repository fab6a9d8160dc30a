<script lang="ts">
  import { onDestroy } from 'svelte';
  import { api } from '../api/client';
  import { formatDateTime } from '../i18n/dates';
  import { gamesPlayed } from '../widgets/records';
  import { formatNumber } from './common/format';
  import Select from './common/Select.svelte';
  import type { Column, ManagedUser } from './common/types';
  import { filterValue, setFilters } from './common/url-state';
  import { words } from './common/words';
  import PagedList from './PagedList.svelte';
  import UserLink from './UserLink.svelte';
  import UserTags from './UserTags.svelte';

  const TYPING_PAUSE_MS = 300;

  let pause: ReturnType<typeof setTimeout> | undefined;

  const search = $derived(filterValue('q'));
  const filters = $derived({
    q: search.trim() || undefined,
    banned: filterValue('banned') === 'true' || undefined,
  });
  const columns = $derived<Column<ManagedUser>[]>([
    { label: words.columns.user, cell: name },
    { label: words.columns.status, cell: tags },
    { label: words.users.email, text: ({ email }) => email },
    { label: words.users.joined, text: ({ created_at }) => formatDateTime(created_at) },
    { label: words.users.played, text: (user) => formatNumber(matchesOf(user)), kind: 'number' },
  ]);

  function matchesOf({ records }: ManagedUser): number {
    return records.reduce((sum, record) => sum + gamesPlayed(record), 0);
  }

  function searchSoon(q: string): void {
    clearTimeout(pause);
    pause = setTimeout(() => setFilters({ q }), TYPING_PAUSE_MS);
  }

  onDestroy(() => clearTimeout(pause));
</script>

{#snippet name(user: ManagedUser)}<UserLink id={user.id} nickname={user.nickname} />{/snippet}
{#snippet tags(user: ManagedUser)}<UserTags {user} />{/snippet}

<PagedList
  label={words.pages.users}
  name="users"
  {columns}
  key={({ id }) => id}
  fetchList={({ query, parseAs }) =>
    api.GET('/api/v1/admin/users', { params: { query: { ...query, ...filters } }, parseAs })}
>
  <label class="control-label search">
    {words.users.search}
    <input
      class="text-input"
      type="search"
      value={search}
      oninput={(event) => searchSoon(event.currentTarget.value)}
    />
  </label>
  <Select
    label={words.list.show}
    value={filters.banned ? 'true' : ''}
    options={[
      ['', words.list.all],
      ['true', words.users.banned],
    ]}
    onchange={(banned) => setFilters({ banned })}
  />
</PagedList>

<style>
  label.search {
    flex-basis: 240px;
  }
</style>

<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import type { GameRecord } from '../api/types';
  import { Resource } from '../app/async-state.svelte';
  import { formatDateTime } from '../i18n/dates';
  import { t } from '../i18n/index.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Notice from '../ui/Notice.svelte';
  import { gameColumn, resultColumns } from './common/columns';
  import CsvButton from './common/CsvButton.svelte';
  import DataTable from './common/DataTable.svelte';
  import { formatNumber, NO_VALUE } from './common/format';
  import type { Column } from './common/types';
  import { words } from './common/words';
  import MatchTable from './MatchTable.svelte';
  import UserActions from './UserActions.svelte';
  import UserTags from './UserTags.svelte';

  let { id }: { id: string } = $props();

  const found = new Resource(() =>
    bodyOf(api.GET('/api/v1/admin/users/{id}', { params: { path: { id } } })),
  );

  const columns = $derived<Column<GameRecord>[]>([
    gameColumn(),
    ...resultColumns(),
    {
      label: t.record.rating,
      text: ({ rating }) => formatNumber(rating && Math.round(rating)),
      kind: 'number',
    },
  ]);

  /** The file of users has a row for each of a user's games, and its search knows ids. */
  function loadRecordsFile(): Promise<Blob> {
    const query = { q: id, format: 'csv' };
    return bodyOf(api.GET('/api/v1/admin/users', { params: { query }, parseAs: 'blob' }));
  }
</script>

{#if found.value}
  {const user = $derived(found.value)}
  <section class="card stack">
    <div class="inline">
      <Avatar player={{ user_id: id, avatar: user.avatar }} size={44} />
      <h2><bdi>{user.nickname}</bdi></h2>
      <UserTags {user} />
    </div>
    <dl>
      <dt>{words.users.email}</dt>
      <dd>{user.email ?? NO_VALUE}</dd>
      <dt>{words.users.joined}</dt>
      <dd>{formatDateTime(user.created_at)}</dd>
      <dt>{words.users.id}</dt>
      <dd>{id}</dd>
    </dl>
    {#if user.banned_at}
      <Notice icon="block">
        {words.users.bannedSince(formatDateTime(user.banned_at))} <bdi>{user.ban_reason}</bdi>
      </Notice>
    {/if}
    <ErrorNotice error={found.error} />
    <UserActions {user} onchange={() => found.retry()} />
  </section>
  <section class="card stack" aria-label={words.users.records}>
    <div class="toolbar">
      <h2>{words.users.records}</h2>
      <CsvButton name="user-records" load={loadRecordsFile} />
    </div>
    <DataTable label={words.users.records} {columns} rows={user.records} />
  </section>
  <MatchTable
    label={words.users.matches}
    name="user-matches"
    fetchList={({ query, parseAs }) =>
      api.GET('/api/v1/admin/users/{id}/matches', { params: { path: { id }, query }, parseAs })}
  >
    <h2>{words.users.matches}</h2>
  </MatchTable>
{:else}
  <LoadStatus error={found.error} missing={words.users.missing} retry={() => found.retry()} />
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 2px 16px;
  }

  dt {
    color: var(--soft-ink);
  }
</style>

<!-- Nicknames that are in use, and that a new player would be refused. -->
<script lang="ts">
  import { api } from '../api/client';
  import { lookUp } from '../i18n/look-up';
  import type { Column, RefusedName } from './common/types';
  import { words } from './common/words';
  import PagedList from './PagedList.svelte';
  import UserLink from './UserLink.svelte';

  const columns = $derived<Column<RefusedName>[]>([
    { label: words.columns.user, cell: user },
    {
      label: words.actions.reason,
      text: ({ fault }) => lookUp(words.names.faults, fault) ?? fault,
      kind: 'prose',
    },
  ]);
</script>

{#snippet user({ user_id, nickname }: RefusedName)}<UserLink id={user_id} {nickname} />{/snippet}

<PagedList
  label={words.pages.names}
  name="names"
  {columns}
  key={({ user_id }) => user_id}
  fetchList={({ query, parseAs }) => api.GET('/api/v1/admin/names', { params: { query }, parseAs })}
>
  <p>{words.names.intro}</p>
</PagedList>

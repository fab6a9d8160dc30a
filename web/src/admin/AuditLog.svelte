<script lang="ts">
  import { api } from '../api/client';
  import { lookUp } from '../i18n/look-up';
  import { auditDetail } from './audit-detail';
  import { whenColumn } from './common/columns';
  import type { AuditEntry, Column } from './common/types';
  import { words } from './common/words';
  import MatchLink from './MatchLink.svelte';
  import PagedList from './PagedList.svelte';
  import UserLink from './UserLink.svelte';

  const columns = $derived<Column<AuditEntry>[]>([
    whenColumn(),
    { label: words.audit.admin, text: ({ admin }) => admin ?? words.audit.commandLine },
    {
      label: words.audit.action,
      text: ({ action }) => lookUp(words.audit.actions, action) ?? action,
    },
    { label: words.columns.user, cell: user },
    { label: words.columns.match, cell: match },
    { label: words.audit.detail, text: auditDetail, kind: 'prose' },
  ]);
</script>

{#snippet user({ user_id, nickname }: AuditEntry)}<UserLink id={user_id} {nickname} />{/snippet}
{#snippet match(entry: AuditEntry)}<MatchLink id={entry.match} />{/snippet}

<PagedList
  label={words.pages.audit}
  name="audit"
  {columns}
  key={({ id }) => id}
  fetchList={({ query, parseAs }) => api.GET('/api/v1/admin/audit', { params: { query }, parseAs })}
/>

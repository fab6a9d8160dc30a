<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { lookUp } from '../i18n/look-up';
  import { words as meeting } from '../meeting/words';
  import type { Column, Report } from './common/types';
  import { words } from './common/words';
  import Inbox from './Inbox.svelte';
  import MatchLink from './MatchLink.svelte';
  import UserLink from './UserLink.svelte';

  const columns = $derived<Column<Report>[]>([
    { label: words.columns.user, cell: reported },
    {
      label: words.actions.reason,
      text: ({ reason }) => lookUp(meeting.safety.reasons, reason) ?? reason,
    },
    { label: words.inbox.reporter, cell: reporter },
    { label: words.columns.match, cell: match },
  ]);
</script>

{#snippet reported({ user_id, nickname }: Report)}<UserLink id={user_id} {nickname} />{/snippet}
{#snippet reporter(report: Report)}
  <UserLink id={report.reporter_id} nickname={report.reporter} absent={t.common.deletedPlayer} />
{/snippet}
{#snippet match(report: Report)}<MatchLink id={report.match} />{/snippet}

<Inbox kind="reports" {columns} />

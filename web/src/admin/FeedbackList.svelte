<script lang="ts">
  import type { Column, Feedback } from './common/types';
  import { words } from './common/words';
  import Inbox from './Inbox.svelte';
  import UserLink from './UserLink.svelte';

  const columns = $derived<Column<Feedback>[]>([
    { label: words.inbox.from, cell: sender },
    { label: words.inbox.message, text: ({ message }) => message, kind: 'prose' },
    { label: words.inbox.contact, text: ({ contact }) => contact },
  ]);
</script>

{#snippet sender({ user_id, nickname }: Feedback)}
  <UserLink id={user_id} {nickname} absent={words.inbox.anonymous} />
{/snippet}

<Inbox kind="feedback" {columns} />

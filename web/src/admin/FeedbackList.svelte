<script lang="ts">
  import Inbox from './Inbox.svelte';
  import type { Column, Feedback } from './types';
  import UserLink from './UserLink.svelte';
  import { words } from './words';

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

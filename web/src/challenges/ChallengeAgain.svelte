<!-- Play again with someone who has left the table: a challenge if they are a friend. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Match } from '../api/types';
  import { FriendList } from '../friends/friend-list.svelte';
  import { t } from '../i18n/index.svelte';
  import ChallengeButton from './ChallengeButton.svelte';
  import { termsOf } from './terms';

  /** `children` stand in for anyone else. */
  let { userId, match, children }: { userId: string; match: Match; children: Snippet } = $props();

  const friends = new FriendList();
</script>

{#if friends.find(userId)?.status === 'friend'}
  <ChallengeButton friendId={userId} label={t.result.rematch} terms={termsOf(match)} />
{:else if friends.value || friends.error}
  {@render children()}
{:else}
  <button class="button" disabled>{t.result.rematch}</button>
{/if}

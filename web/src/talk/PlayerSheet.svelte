<!-- What can be done about another person at the table. -->
<script lang="ts">
  import { childMode } from '../api/child-mode.svelte';
  import type { Match } from '../api/types';
  import { playerPath } from '../app/routes';
  import { FriendList } from '../friends/friend-list.svelte';
  import Friendship from '../friends/Friendship.svelte';
  import BlockAndReport from '../meeting/BlockAndReport.svelte';
  import { words as meeting } from '../meeting/words';
  import Avatar from '../ui/Avatar.svelte';
  import Switch from '../ui/Switch.svelte';
  import { muteList } from './mute-list.svelte';
  import { words } from './words';

  let { userId, match }: { userId: string; match: Match } = $props();

  const friends = new FriendList();

  const player = $derived(match.seats.find(({ user_id }) => user_id === userId));
</script>

<Friendship {userId} name={player?.nickname ?? ''} {friends} />
{#if !childMode.isOn}<a class="button sunny" href="{playerPath(userId)}?game={match.game}">
    <Avatar player={player ?? {}} size={30} />{meeting.profile.title}
  </a>{/if}
<Switch
  label={words.mute}
  note={words.muteNote}
  bind:checked={() => muteList.has(userId), (isMuted) => muteList.set(userId, isMuted)}
/>
<BlockAndReport {userId} match={match.id} onblocked={() => friends.retry()} />

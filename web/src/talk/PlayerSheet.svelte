<!-- What can be done about another person at the table. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import type { Match } from '../api/types';
  import { Resource } from '../app/async-state.svelte';
  import { playerPath } from '../app/routes';
  import BlockAndReport from '../meeting/BlockAndReport.svelte';
  import { findPlayer } from '../meeting/players';
  import { words as meeting } from '../meeting/words';
  import Avatar from '../ui/Avatar.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Switch from '../ui/Switch.svelte';
  import { muteList } from './mute-list.svelte';
  import { words } from './words';

  let { userId, match }: { userId: string; match: Match } = $props();

  const profile = new Resource(() => findPlayer(userId));
</script>

<a class="button sunny" href="{playerPath(userId)}?game={match.game}">
  <Avatar player={{ user_id: userId }} size={30} />{meeting.profile.title}
</a>
<Switch
  label={words.mute}
  note={words.muteNote}
  bind:checked={() => muteList.has(userId), (isMuted) => muteList.set(userId, isMuted)}
/>
{#if session.user && profile.value}
  <BlockAndReport {userId} blocked={profile.value.blocked} match={match.id} />
{/if}
<ErrorNotice error={profile.error} />

<!-- What can be done about another person at the table. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import type { Match } from '../api/types';
  import { playerPath } from '../app/routes';
  import { Resource } from '../app/tasks.svelte';
  import { findPlayer } from '../meeting/players';
  import Safety from '../meeting/Safety.svelte';
  import { words as meeting } from '../meeting/words';
  import Avatar from '../ui/Avatar.svelte';
  import Failure from '../ui/Failure.svelte';
  import Switch from '../ui/Switch.svelte';
  import { muting } from './muting.svelte';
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
  bind:checked={() => muting.has(userId), (isMuted) => muting.set(userId, isMuted)}
/>
{#if session.user && profile.value}
  <Safety {userId} blocked={profile.value.blocked} match={match.id} />
{/if}
<Failure error={profile.error} />

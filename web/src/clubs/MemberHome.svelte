<!-- A club as a pupil or a member sees it: its tournaments, and who is there. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import ChallengeButton from '../challenges/ChallengeButton.svelte';
  import { words as challenges } from '../challenges/words';
  import Presence from '../friends/Presence.svelte';
  import TournamentList from '../tournaments/TournamentList.svelte';
  import Page from '../ui/Page.svelte';
  import type { ClubView } from './club-view';
  import PersonLabel from './common/PersonLabel.svelte';
  import { words } from './common/words';
  import LeaveClub from './LeaveClub.svelte';

  let { club, members }: ClubView = $props();

  const isPupil = $derived(club.role === 'pupil');
  const others = $derived(
    members
      .filter(({ user_id }) => user_id !== session.userId)
      .sort((one, other) => Number(other.online) - Number(one.online)),
  );
</script>

<Page title={club.name}>
  <TournamentList club={club.id} />
  <section class="card list-card">
    <h2>{isPupil ? words.club.classmates : words.club.members}</h2>
    <ul>
      {#each others as member (member.user_id)}
        <li class="row">
          <PersonLabel person={member}><Presence friend={member} /></PersonLabel>
          {#if isPupil && member.role === 'pupil'}
            <ChallengeButton friendId={member.user_id} label={challenges.play} />
          {:else if member.role === 'leader'}
            <span class="state">{words.roles.leader}</span>
          {/if}
        </li>
      {:else}
        <li class="soft">{words.club.alone}</li>
      {/each}
    </ul>
  </section>
  {#if !isPupil}<LeaveClub id={club.id} />{/if}
</Page>

<!-- A club as a pupil or a member sees it: its tournaments, and a pupil's classmates. -->
<script lang="ts">
  import { session } from '../api/session.svelte';
  import school from '../art/school.svg';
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

  const classmates = $derived(
    members
      .filter(({ user_id }) => user_id !== session.userId)
      .sort((one, other) => Number(other.online) - Number(one.online)),
  );
</script>

<Page title={club.name}>
  <TournamentList club={club.id} />
  {#if club.role === 'pupil'}
    <section class="card list-card">
      <h2>{words.club.classmates}</h2>
      <ul>
        {#each classmates as member (member.user_id)}
          <li class="row">
            <PersonLabel person={member}><Presence friend={member} /></PersonLabel>
            <ChallengeButton friendId={member.user_id} label={challenges.play} />
          </li>
        {:else}
          <li class="soft">{words.club.alone}</li>
        {/each}
      </ul>
    </section>
  {:else}
    <section class="card stack centred">
      <img src={school} alt="" width="96" height="96" />
      <h2>{words.club.joined}</h2>
      <p>{words.club.called}</p>
      <p class="soft">{words.join.seen}</p>
    </section>
    <LeaveClub id={club.id} />
  {/if}
</Page>

<!-- One member, as a leader sees them. -->
<script lang="ts">
  import type { ClubMember } from '../api/types';
  import { Resource } from '../app/async-state.svelte';
  import { matchPath } from '../app/routes';
  import Presence from '../friends/Presence.svelte';
  import { words as friends } from '../friends/words';
  import { lookUp } from '../i18n/look-up';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import Page from '../ui/Page.svelte';
  import type { ClubView } from './club-view';
  import { nameOf } from './common/members';
  import PersonLabel from './common/PersonLabel.svelte';
  import { words } from './common/words';
  import MemberActions from './MemberActions.svelte';
  import MemberGames from './MemberGames.svelte';
  import PupilStars from './PupilStars.svelte';
  import { endGames, loadTotals } from './requests';

  const RESULTS = ['wins', 'draws', 'losses'] as const;

  let { club, members, member, reload }: ClubView & { member: ClubMember } = $props();

  const totals = new Resource(() => loadTotals(club.id));
  const own = $derived(totals.value?.find(({ user_id }) => user_id === member.user_id));
</script>

<Page title={nameOf(member)} note={club.name}>
  <div class="card list-card">
    <div class="row">
      <PersonLabel person={member}><Presence friend={member} /></PersonLabel>
      <span class="state">{lookUp(words.roles, member.role)}</span>
    </div>
    <dl>
      {#each RESULTS as result (result)}
        <div>
          <dt class="soft">{words.report.columns[result]}</dt>
          <dd>{own?.[result] ?? '–'}</dd>
        </div>
      {/each}
    </dl>
    {#if member.match}
      {const match = $derived(member.match)}
      <div class="button-row">
        <a class="button sunny" href={matchPath(match)}>{friends.watch}</a>
        <ActionDialog
          label={words.boards.endOne}
          isDestructive
          send={() => endGames(club.id, [match]).finally(reload)}
        >
          <p>{words.boards.endNote}</p>
        </ActionDialog>
      </div>
    {/if}
  </div>
  {#if member.role === 'pupil'}<PupilStars id={club.id} user={member.user_id} />{/if}
  <MemberGames id={club.id} user={member.user_id} {members} />
  <MemberActions id={club.id} {member} {reload} />
</Page>

<style>
  dl {
    display: flex;
    gap: 8px;
    margin-bottom: 6px;
    text-align: center;
  }

  dl div {
    flex: 1;
    padding: 6px;
    border-radius: 14px;
    background: var(--inset);
  }

  dd {
    font-size: 1.5rem;
    font-weight: 600;
  }
</style>

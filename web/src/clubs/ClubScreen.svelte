<!-- Keeps a club and its members up to date, and chooses the page for the address. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { session } from '../api/session.svelte';
  import { Resource } from '../app/async-state.svelte';
  import { t } from '../i18n/index.svelte';
  import { lookUp } from '../i18n/look-up';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import SignInLinks from '../ui/SignInLinks.svelte';
  import AddPupils from './AddPupils.svelte';
  import CardsPage from './CardsPage.svelte';
  import ClubBoards from './ClubBoards.svelte';
  import ClubLog from './ClubLog.svelte';
  import ClubReport from './ClubReport.svelte';
  import ClubSettings from './ClubSettings.svelte';
  import { listMembers } from './common/members';
  import { words } from './common/words';
  import HandOverSlip from './HandOverSlip.svelte';
  import LeaderHome from './LeaderHome.svelte';
  import MemberHome from './MemberHome.svelte';
  import MemberPage from './MemberPage.svelte';
  import SeatPlayers from './SeatPlayers.svelte';

  const LEADER_REFRESH_MS = 3_000;
  const MEMBER_REFRESH_MS = 15_000;
  const PAGES = {
    add: AddPupils,
    cards: CardsPage,
    seat: SeatPlayers,
    boards: ClubBoards,
    results: ClubReport,
    log: ClubLog,
    settings: ClubSettings,
  };

  let { id, page, memberId }: { id: string; page: string; memberId?: string } = $props();

  const loaded = new Resource(async () => {
    if (!session.user) return null;
    const asked = bodyOf(api.GET('/api/v1/clubs/{id}', { params: { path: { id } } }));
    const [club, members] = await Promise.all([asked, listMembers(id)]);
    return { club, members };
  });
  loaded.refreshEvery(() =>
    loaded.value?.club.role === 'leader' ? LEADER_REFRESH_MS : MEMBER_REFRESH_MS,
  );

  const view = $derived(loaded.current && { ...loaded.current, reload: () => loaded.retry() });
  const member = $derived(view?.members.find(({ user_id }) => user_id === memberId));
  const LeaderPage = $derived(lookUp(PAGES, page) ?? LeaderHome);
</script>

{#if !session.user}
  <Page title={t.clubs.title}>
    <div class="card stack centred">
      <p>{t.errors.codes.unauthorized}</p>
      <SignInLinks />
      <a class="button" href="/card">{t.clubs.card}</a>
    </div>
  </Page>
{:else if !view}
  <Page title={t.clubs.title}>
    <LoadStatus error={loaded.error} missing={words.missing} retry={() => loaded.retry()} />
  </Page>
{:else if view.club.role !== 'leader'}
  <MemberHome {...view} />
{:else if !memberId}
  <LeaderPage {...view} />
{:else if !member}
  <Page title={view.club.name}><p class="card" role="alert">{words.member.missing}</p></Page>
{:else if page === 'hand-over' && member.role === 'pupil'}
  <HandOverSlip club={view.club} {member} />
{:else}
  <MemberPage {...view} {member} />
{/if}

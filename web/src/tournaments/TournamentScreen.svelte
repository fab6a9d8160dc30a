<!-- Keeps a tournament up to date, and chooses the page for the address. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { session } from '../api/session.svelte';
  import LiveBoards from '../clubs/common/LiveBoards.svelte';
  import { namesById } from '../clubs/common/members';
  import { words as clubs } from '../clubs/common/words';
  import { reloadOnNews } from '../notifications/reload-on-news.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import SignInLinks from '../ui/SignInLinks.svelte';
  import Certificates from './Certificates.svelte';
  import Projector from './Projector.svelte';
  import { TournamentFeed } from './tournament-feed.svelte';
  import TournamentHome from './TournamentHome.svelte';
  import { words } from './words';

  let { id, page }: { id: string; page: string } = $props();

  const feed = untrack(() => new TournamentFeed(id));
  reloadOnNews(feed);

  const tournament = $derived(feed.current);
  const games = $derived(
    (tournament?.pairings ?? []).flatMap(({ match, outcomes, user_ids }) =>
      match && outcomes.length === 0 ? [{ id: match, userIds: user_ids }] : [],
    ),
  );
</script>

{#if !tournament}
  <Page title={words.title}>
    <LoadStatus error={feed.error} missing={words.missing} retry={() => feed.retry()} />
    {#if feed.isGone && !session.user}<SignInLinks />{/if}
  </Page>
{:else if page === 'projector'}
  <Projector {tournament} />
{:else if page === 'certificates'}
  <Certificates {tournament} />
{:else if page === 'boards'}
  <Page title={clubs.boards.title} note={tournament.name} isWide>
    <LiveBoards {games} names={namesById(tournament.standings)} />
  </Page>
{:else}
  <TournamentHome {tournament} {feed} />
{/if}

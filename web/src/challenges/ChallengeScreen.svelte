<!-- A friend's challenge, to accept or decline. -->
<script lang="ts">
  import { ApiError } from '../api/error';
  import { session } from '../api/session.svelte';
  import type { MatchSummary } from '../api/types';
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { matchPath } from '../app/routes';
  import { loadGame } from '../games/registry';
  import type { Game } from '../match/game';
  import { inbox, listChallenges } from '../notifications/inbox.svelte';
  import { reloadOnNews } from '../notifications/reload-on-news.svelte';
  import { matchTransport } from '../transport';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import SignInLinks from '../ui/SignInLinks.svelte';
  import ChallengeCard from './ChallengeCard.svelte';
  import { words } from './words';

  let { id }: { id: string } = $props();

  const fromHere = router.fromHere();
  const found = new Resource(load, () => session.userId);
  reloadOnNews(found);

  $effect(() => inbox.markRead((notification) => notification.match === id));

  async function load(): Promise<{ match: MatchSummary; game: Game } | null> {
    if (!session.user) return null;
    const match = (await listChallenges()).find((challenge) => challenge.id === id);
    if (match) return { match, game: await loadGame(match.game) };
    // It may have been accepted already, on another device or with an answer that was lost.
    if ((await matchTransport.look(id)).you === null) throw new ApiError({ code: 'not_found' });
    fromHere.replace(matchPath(id));
    return null;
  }
</script>

<Page title={words.title}>
  {#if !session.user}
    <div class="card stack centred">
      <p>{words.signIn}</p>
      <SignInLinks />
    </div>
  {:else if found.isGone}
    <LoadStatus error={new ApiError({ code: 'not_found' })} missing={words.gone} />
  {:else if found.value}
    <ChallengeCard {...found.value} onrefused={() => found.retry()} />
  {:else}
    <LoadStatus error={found.error} retry={() => found.retry()} />
  {/if}
</Page>

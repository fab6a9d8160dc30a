<script lang="ts">
  import { ApiError } from '../api/error';
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { gamePath } from '../app/routes';
  import { words as challenges } from '../challenges/words';
  import { FriendList } from '../friends/friend-list.svelte';
  import { gameName, loadGame } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import { offeredGames } from '../local/offered-games';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import GamePicker from '../widgets/GamePicker.svelte';
  import NewMatchForm from './NewMatchForm.svelte';

  let { gameId }: { gameId: string } = $props();

  /** With a friend, the form is for a challenge. */
  const friendId = router.parameter('friend') ?? undefined;
  const friends = friendId ? new FriendList() : null;

  const offered = new Resource(async () => {
    const [game, catalogue] = await Promise.all([loadGame(gameId), offeredGames()]);
    const info = catalogue.find(({ id }) => id === gameId);
    if (!info) throw new ApiError({ code: 'not_found' });
    return { game, info };
  });

  const friend = $derived(friends?.find(friendId));
  const title = $derived.by(() => {
    if (!friends) return offered.value ? gameName(gameId) : t.newMatch.title;
    return friend ? challenges.to(friend.nickname) : challenges.title;
  });

  /** Options and levels belong to one game, so they stay behind. */
  function switchTo(game: string): void {
    const kept = ['friend', 'clock', 'rated'].map((name) => [name, router.parameter(name)]);
    router.replace(gamePath(game, 'new', Object.fromEntries(kept)));
  }
</script>

<Page {title}>
  {#if friendId}<GamePicker bind:value={() => gameId, switchTo} />{/if}
  {#if offered.value}
    <NewMatchForm {...offered.value} {friendId} isFriendRegistered={friend?.guest === false} />
  {:else}
    <LoadStatus error={offered.error} retry={() => offered.retry()} />
  {/if}
</Page>

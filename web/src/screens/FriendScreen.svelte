<!-- One friend: the score between the two, the next challenge, and the games that they are in. -->
<script lang="ts">
  import { childMode } from '../api/child-mode.svelte';
  import { ApiError } from '../api/error';
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { otherTermsPath } from '../challenges/challenge';
  import ChallengeButton from '../challenges/ChallengeButton.svelte';
  import { gamesWith } from '../challenges/games';
  import Score from '../challenges/Score.svelte';
  import { words as challenges } from '../challenges/words';
  import { FriendList } from '../friends/friend-list.svelte';
  import Presence from '../friends/Presence.svelte';
  import { words } from '../friends/words';
  import { loadGame } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import BlockAndReport from '../meeting/BlockAndReport.svelte';
  import { myMatches } from '../meeting/my-matches.svelte';
  import ActionDialog from '../ui/ActionDialog.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import Icon from '../ui/Icon.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import MatchList from '../widgets/MatchList.svelte';
  import MatchTerms from '../widgets/MatchTerms.svelte';
  import { PRESENCE_REFRESH_MS, watchPath } from './friend-presence';

  let { id }: { id: string } = $props();

  const fromHere = router.fromHere();
  const list = new FriendList();
  list.refreshEvery(PRESENCE_REFRESH_MS);

  const friend = $derived(list.withStatus('friend').find(({ user_id }) => user_id === id));
  const games = new Resource(
    async () => {
      if (!friend) return null;
      const { score, last_terms: terms } = await gamesWith(id);
      return { score, terms, game: terms && (await loadGame(terms.game)) };
    },
    () => Boolean(friend),
  );
  const together = $derived(
    myMatches.unfinished.filter(({ seats }) => seats.some(({ user_id }) => user_id === id)),
  );

  async function remove(): Promise<void> {
    await list.remove(id);
    fromHere.back('/friends');
  }

  function retry(): void {
    list.retry();
    games.retry();
  }
</script>

<Page title={t.friends.title}>
  {#if friend && games.value}
    {const { score, terms, game } = $derived(games.value)}
    {const watch = $derived(watchPath(friend))}
    <div class="card stack">
      <div class="who">
        <Avatar player={friend} size={52} />
        <div>
          <h2><bdi>{friend.nickname}</bdi></h2>
          <Presence {friend} />
        </div>
        {#if watch}<a class="button sunny" href={watch}><Icon name="eye" />{words.watch}</a>{/if}
      </div>
      <Score name={friend.nickname} {score} />
      {#if terms && game}<MatchTerms {game} match={terms} />{/if}
      <ChallengeButton
        friendId={id}
        label={terms ? challenges.sameAgain : challenges.first}
        terms={terms ?? undefined}
        isBig
      />
      {#if terms && !childMode.isTimeUp}
        <a class="button" href={otherTermsPath(id, terms)}>{challenges.otherTerms}</a>
      {/if}
    </div>
    {#if together.length > 0}
      <MatchList title={t.home.continue} matches={together} atFirst={4} />
    {/if}
    <div class="card stack">
      <ActionDialog label={words.remove} isDestructive send={remove}>
        <p>{words.removeNote(friend.nickname)}</p>
      </ActionDialog>
      <BlockAndReport userId={id} onblocked={() => list.retry()} />
    </div>
  {:else if list.value && !friend}
    <LoadStatus error={new ApiError({ code: 'not_found' })} missing={words.notFriend} />
  {:else}
    <LoadStatus error={list.error ?? games.error} {retry} />
  {/if}
</Page>

<style>
  .who {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 10px;
  }
</style>

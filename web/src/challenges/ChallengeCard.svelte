<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import type { MatchSummary } from '../api/types';
  import { Resource, Task } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { FriendList } from '../friends/friend-list.svelte';
  import { t } from '../i18n/index.svelte';
  import { hasLiveClock } from '../match/clocks';
  import type { Game } from '../match/game';
  import { optionsOf } from '../match/options';
  import { hostName, hostOf, listedName } from '../match/seats';
  import { ShownStake } from '../match/shown-stake.svelte';
  import { takeSeat } from '../meeting/invitations';
  import ReportPlayers from '../meeting/ReportPlayers.svelte';
  import { inbox } from '../notifications/inbox.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Notice from '../ui/Notice.svelte';
  import MatchTerms from '../widgets/MatchTerms.svelte';
  import { gamesWith } from './games';
  import Score from './Score.svelte';
  import { words } from './words';

  interface Props {
    match: MatchSummary;
    game: Game;
    /** An answer failed, perhaps because the challenge is over. */
    onrefused: () => void;
  }

  let { match, game, onrefused }: Props = $props();

  const fromHere = router.fromHere();
  const host = $derived(hostOf(match));
  const name = $derived(hostName(match));
  const botSeat = $derived(match.seats.findIndex(({ bot }) => bot));

  const friends = new FriendList();
  const games = new Resource(() => gamesWith(host?.user_id ?? ''));
  const answering = new Task();
  const shown = new ShownStake();

  const isHostAway = $derived(friends.find(host?.user_id)?.online === false);

  async function answer(send: () => Promise<void>): Promise<void> {
    await answering.run(send);
    if (answering.error) onrefused();
    void inbox.refresh();
  }

  function accept(): Promise<void> {
    return shown.send((stake) => takeSeat({ match: match.id }, stake));
  }

  async function decline(): Promise<void> {
    await bodyOf(api.POST('/api/v1/matches/{id}/decline', { params: { path: { id: match.id } } }));
    fromHere.back();
  }
</script>

<div class="card stack centred">
  <Avatar player={host ?? {}} size={64} />
  <h2>{t.calls.challenge(name)}</h2>
  <MatchTerms {game} {match} />
  {#if botSeat >= 0}<p class="soft">{words.withBot(listedName(match, botSeat))}</p>{/if}
  {#if game.Stakes}<game.Stakes options={optionsOf(match)} seats={match.seats} {shown} />{/if}
  {#if isHostAway && hasLiveClock(match)}<Notice icon="clock">{words.hostAway(name)}</Notice>{/if}
  <ErrorNotice error={answering.error} />
  <button
    class="button primary big sticky"
    disabled={answering.busy || !shown.isReady(game, optionsOf(match))}
    onclick={() => answer(accept)}
  >
    {words.accept}
  </button>
  <button class="button" disabled={answering.busy} onclick={() => answer(decline)}>
    {words.decline}
  </button>
  {#if games.value}<Score {name} score={games.value.score} />{/if}
</div>
<ReportPlayers seats={match.seats} />

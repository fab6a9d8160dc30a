<script lang="ts">
  import { listGames } from '../api/client';
  import { ApiError } from '../api/error';
  import { session } from '../api/session.svelte';
  import type { Command, Match } from '../api/types';
  import { Resource, Task } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { invitationPath } from '../app/routes';
  import { words as challenges } from '../challenges/words';
  import { t } from '../i18n/index.svelte';
  import { tableWords } from '../i18n/table-words';
  import { nextLevel } from '../ladder/rungs';
  import { hasLiveClock } from '../match/clocks';
  import type { Game } from '../match/game';
  import { optionsOf } from '../match/options';
  import { occupantName } from '../match/seats';
  import SideBadge from '../match/SideBadge.svelte';
  import ReportPlayers from '../meeting/ReportPlayers.svelte';
  import { pushRecord } from '../notifications/push-record';
  import type { LiveMatch } from '../transport/live-match.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ErrorNotice from '../ui/ErrorNotice.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import ShareCode from '../ui/ShareCode.svelte';
  import MatchTerms from '../widgets/MatchTerms.svelte';

  let { live, match, game }: { live: LiveMatch; match: Match; game: Game } = $props();

  const fromHere = router.fromHere();
  const catalogue = new Resource(listGames);
  const request = new Task();
  let isCancelling = $state(false);

  const easiestBot = $derived(catalogue.value?.find(({ id }) => id === match.game)?.bot_levels[0]);
  const level = $derived(
    match.seats.find(({ bot }) => bot)?.bot ?? nextLevel(match.game) ?? easiestBot,
  );
  const isCrowd = $derived(match.seats.length > 2);
  /** The friend for whom a seat is kept, in a challenge. */
  const awaited = $derived(match.seats.find(({ kept_for }) => kept_for)?.kept_for);
  const isChallenger = $derived(Boolean(awaited) && match.you !== null);
  const isHost = $derived(isChallenger || match.commands.includes('fill_bots'));

  function send(command: Command, level?: string): void {
    isCancelling = false;
    void request.run(async () => {
      const refusal = await live.command(command, { level });
      if (refusal) throw new ApiError(refusal);
      if (command === 'leave') fromHere.back();
    });
  }
</script>

<Page title={awaited ? challenges.title : t.waiting.title}>
  {#if live.reconnecting}<Notice icon="offline">{tableWords.reconnecting}</Notice>{/if}
  <div class="card stack centred">
    <ul class={{ crowd: isCrowd }}>
      {#each match.seats as player, seat (seat)}
        {const isTaken = $derived(Boolean(player.user_id || player.bot))}
        <li class={{ empty: !isTaken }}>
          {#if isTaken}
            <SideBadge {game} {match} {seat} size={40} />
            <bdi class="one-line">{occupantName(match, seat)}</bdi>
          {:else}
            <span class="open" aria-hidden="true">?</span>
            <span class="soft">{t.waiting.openSeat}</span>
          {/if}
        </li>
      {/each}
    </ul>
    <MatchTerms {game} {match} />
    {#if awaited && isChallenger}
      <h2>{challenges.waitingFor(awaited.nickname)}</h2>
      <p>{hasLiveClock(match) ? challenges.stayNear : challenges.mayLeave}</p>
      <a class="button primary big" href="/" data-replace>{t.common.home}</a>
      {#if !pushRecord.read() && !session.user?.pupil}<a class="button" href="/notifications">
          {challenges.notifyMe}
        </a>{/if}
    {:else if match.code}
      {#if match.public}<p><strong>{t.waiting.listed}</strong></p>{/if}
      <p>{t.waiting.scan}</p>
      <ShareCode
        labels={t.waiting}
        code={match.code}
        link={match.invite_url ?? location.origin + invitationPath(match.code)}
      />
    {:else}
      <p>{t.waiting.notStarted}</p>
    {/if}
    {#if game.Stakes && match.you !== null}
      <game.Stakes options={optionsOf(match)} seats={match.seats} />
    {/if}
    <ErrorNotice error={request.error} />
  </div>
  <div class="button-row">
    {#if isHost && level && !awaited}
      <button class="button" onclick={() => send('fill_bots', level)}>
        {isCrowd ? t.waiting.fillSeats : t.waiting.fillBots}
      </button>
    {/if}
    {#if match.commands.includes('leave')}
      <button class="button" onclick={() => (isHost ? (isCancelling = true) : send('leave'))}>
        {isHost ? t.waiting.cancel : t.waiting.leave}
      </button>
    {/if}
  </div>
  <ReportPlayers seats={match.seats} match={match.id} />
</Page>

{#if isCancelling}
  <Dialog title={t.waiting.confirmCancel} onclose={() => (isCancelling = false)}>
    <p>{awaited ? challenges.cancelNote : t.waiting.cancelNote}</p>
    <button class="button primary" onclick={() => (isCancelling = false)}>
      {t.waiting.keepWaiting}
    </button>
    <button class="button danger" onclick={() => send('leave')}>{t.waiting.cancel}</button>
  </Dialog>
{/if}

<style>
  .card {
    gap: 10px;
  }

  ul {
    display: flex;
    justify-content: space-evenly;
    gap: 8px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 8px;
    min-width: 0;
    font-weight: 600;
    white-space: nowrap;
  }

  .empty {
    flex: none;
  }

  .crowd li {
    flex: 1;
    flex-direction: column;
    gap: 2px;
    font-size: 0.9rem;
  }

  bdi {
    max-width: 100%;
  }

  .open {
    display: grid;
    place-content: center;
    width: 40px;
    height: 40px;
    border: 2.5px dashed var(--soft-ink);
    border-radius: 30%;
    font-size: 1.3rem;
    animation: bob 1.4s ease-in-out infinite;
  }
</style>

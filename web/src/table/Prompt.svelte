<!-- The table's one line of text. The most pressing thing to say takes it. -->
<script lang="ts">
  import type { Match } from '../api/types';
  import { playSound } from '../audio/output.svelte';
  import { SOUNDS } from '../audio/sounds';
  import { t } from '../i18n/index.svelte';
  import { lookUp } from '../i18n/look-up';
  import type { Game } from '../match/game';
  import { resultHeadline, rematchNotice } from '../match/result-text';
  import { isSharedPhone, seatName } from '../match/seats';
  import type { LiveMatch } from '../transport/live-match.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';
  import type { TableController } from './table-controller.svelte';

  interface Props {
    live: LiveMatch;
    controller: TableController;
    game: Game;
    match: Match;
    spinning: boolean;
  }

  let { live, controller, game, match, spinning }: Props = $props();

  const mustAnswer = $derived(match.commands.includes('accept'));
  const DraftInput = $derived(
    match.you !== null && match.status === 'playing' && !mustAnswer ? game.DraftInput : undefined,
  );

  const own = $derived(match.you === null ? undefined : match.seats[match.you]);
  const canTakeOver = $derived(match.commands.includes('autoplay_off'));
  const isAfterUndo = $derived(controller.wasUndone && !controller.draft);

  const line: { text: string; icon?: IconName; place?: string } = $derived.by(() => {
    if (live.reconnecting) {
      const text = live.pendingAction ? t.table.reconnectingWithMove : t.table.reconnecting;
      return { text, icon: 'offline' };
    }
    if (match.offer && mustAnswer) return { text: offerText(match.offer) };
    if (controller.notice.value) return { text: controller.notice.value, icon: 'alert' };
    if (match.offer) {
      return { text: match.you === null ? offerText(match.offer) : t.table.offerSent };
    }
    if (controller.hint) return game.describeHint(controller.hint, match.view);
    if (controller.findingHint && match.legal.length > 0) return { text: t.table.findingHint };
    return { text: isAfterUndo ? t.common.sentences(t.table.tookBack, situation()) : situation() };
  });

  function offerText({ kind, seat }: NonNullable<Match['offer']>): string {
    return (lookUp(t.table.offers, kind) ?? t.table.otherOffer)(seatName(game, match, seat));
  }

  function situation(): string {
    if (spinning) return t.table.whoStarts;
    if (controller.isRestarting) return t.common.loading;
    const commentary = game.commentary?.();
    if (commentary) return commentary;
    if (match.turn === null) return rematchNotice(game, match) ?? resultHeadline(game, match);
    if (match.status === 'paused') return t.table.paused;
    const name = seatName(game, match, match.turn);
    if (match.you === null) return t.common.sentences(t.table.watching, t.table.turnOf(name));
    if (own?.resigned) return t.table.youResigned;
    const missed = match.last?.by === 'clock' && match.last.seat === match.you;
    if (own?.autoplay) return missed ? t.table.autoplayingAfterTimeout : t.table.autoplaying;
    if (match.turn === match.you) {
      const call = isSharedPhone(match) ? t.table.turnOf(name) : t.table.yourTurn;
      if (isAfterUndo) return call;
      return t.common.sentences(call, game.turnPrompt(match.view, match.legal, controller.draft));
    }
    if (!missed) return t.table.thinking(name);
    return game.movesOnTimeout ? t.table.movedForYou : t.table.youTimedOut;
  }

  $effect(() => {
    if (mustAnswer) playSound(SOUNDS.offer);
  });
</script>

<div
  class={[
    'prompt',
    { warning: line.icon, asking: mustAnswer || canTakeOver, composing: DraftInput },
  ]}
>
  {#if line.icon && !DraftInput}<Icon name={line.icon} />{/if}
  <p role="status">{line.text} <span class="visually-hidden">{line.place}</span></p>
  {#if mustAnswer && !live.reconnecting}
    <button
      class="button primary"
      disabled={!live.can('accept')}
      onclick={() => controller.command('accept')}
    >
      {t.table.accept}
    </button>
    <button
      class="button"
      disabled={!live.can('decline')}
      onclick={() => controller.command('decline')}
    >
      {t.table.decline}
    </button>
  {:else if canTakeOver && !live.reconnecting}
    <button
      class="button primary"
      disabled={!live.can('autoplay_off')}
      onclick={() => controller.command('autoplay_off')}
    >
      {t.table.takeOver}
    </button>
  {:else if DraftInput}
    <DraftInput
      draft={controller.draft}
      setDraft={(draft) => controller.setDraft(draft)}
      act={(action) => controller.act(action)}
    />
  {/if}
</div>

<style>
  /* A fixed height, so that the board never moves under a finger. */
  .prompt {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: 3rem;
    padding-inline: 10px;
    border-radius: 16px;
    background: var(--inset);
    box-shadow: inset 0 0 0 1.5px var(--edge);
    font-size: 0.95rem;
    font-weight: 500;
    line-height: 1.2;
  }

  p {
    display: -webkit-box;
    overflow: hidden;
    text-align: center;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .asking {
    padding-inline-end: 4px;
    background: var(--chosen);
    animation: pop-in 300ms;
  }

  .asking p,
  .composing p {
    flex: 1;
    text-align: start;
  }

  .composing {
    padding-inline-end: 4px;
    font-size: 0.9rem;
  }

  /* Beside a composer, a refusal may need a third line. */
  .composing.warning p {
    font-size: 0.82rem;
    line-height: 1.12;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  .warning {
    background: var(--danger-paper);
    color: var(--danger-ink);
  }

  .button {
    flex: none;
    min-width: 56px;
    min-height: 38px;
    margin-bottom: 3px;
    padding-inline: 8px;
    border-radius: 13px;
  }
</style>

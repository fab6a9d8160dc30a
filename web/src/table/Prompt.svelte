<!-- The table's one line of text. The most pressing thing to say takes it. -->
<script lang="ts">
  import { refusalText } from '../api/refusal-text';
  import type { Command, Match } from '../api/types';
  import { matchPath } from '../app/routes';
  import { playSound } from '../audio/output.svelte';
  import { SOUNDS } from '../audio/sounds';
  import { t } from '../i18n/index.svelte';
  import { tableWords } from '../i18n/table-words';
  import { isByTheDay } from '../match/clocks';
  import type { Game } from '../match/game';
  import { resultHeadline, rematchNotice } from '../match/result-text';
  import { seatName } from '../match/seats';
  import { myMatches } from '../meeting/my-matches.svelte';
  import PlayOffline from '../offline/PlayOffline.svelte';
  import type { LiveMatch } from '../transport/live-match.svelte';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';
  import { ignoreEarlyTaps } from '../ui/tap-guard';
  import { offerRequest, waitingForAnswer } from './offer-text';
  import { describeTurn, isLastChance } from './situation';
  import type { TableController } from './table-controller.svelte';

  interface Props {
    live: LiveMatch;
    controller: TableController;
    game: Game;
    match: Match;
    spinning: boolean;
    /** A draw ends the game, so the table asks once more. */
    onacceptdraw: () => void;
  }

  interface Line {
    text: string;
    icon?: IconName;
    /** The name that the text follows. */
    asker?: string;
    /** Is only read out. */
    place?: string;
  }

  let { live, controller, game, match, spinning, onacceptdraw }: Props = $props();

  let offersOffline = $state(false);

  const mustAnswer = $derived(match.commands.includes('accept'));
  /** In a game by the day, a move is all that there is to do, so the table leads on. */
  const next = $derived(
    isByTheDay(match) && match.you !== null && match.legal.length === 0 && !live.reconnecting
      ? myMatches.slowTurns.find(({ id }) => id !== match.id)
      : undefined,
  );
  const takesInput = $derived(match.you !== null && match.status === 'playing');
  const DraftInput = $derived(
    takesInput && !mustAnswer && !offersOffline && !next ? game.DraftInput : undefined,
  );

  const canTakeOver = $derived(match.commands.includes('autoplay_off'));
  const canHandOver = $derived(match.commands.includes('hand_over'));
  const step = $derived(game.describeStep?.(match, (seat) => seatName(game, match, seat)));
  const isAfterUndo = $derived(controller.wasUndone && !controller.draft);

  const line: Line = $derived.by(() => {
    if (live.reconnecting) {
      const text = live.pendingAction ? tableWords.reconnectingWithMove : tableWords.reconnecting;
      return { text, icon: 'offline' };
    }
    if (live.failure) return { text: refusalText(t, live.failure.refusal), icon: 'alert' };
    const { offer } = match;
    if (offer && (mustAnswer || match.you === null)) {
      return { asker: seatName(game, match, offer.seat), text: offerRequest(offer) };
    }
    if (controller.notice.value) return { text: controller.notice.value, icon: 'alert' };
    if (offer && !canHandOver) return { text: waitingForAnswer(match) };
    const { hint, draft } = controller;
    if (hint && game.fitsHint?.(hint, draft, match.view) !== false) {
      return game.describeHint(hint, match.view);
    }
    if (controller.findingHint && match.legal.length > 0) return { text: tableWords.findingHint };
    return {
      text: isAfterUndo ? t.common.sentences(tableWords.tookBack, situation()) : situation(),
    };
  });

  function situation(): string {
    if (spinning) return tableWords.whoStarts;
    if (controller.isRestarting) return t.common.loading;
    const commentary = game.commentary?.();
    if (commentary && !isLastChance(game, match)) return commentary;
    if (match.turn === null) return rematchNotice(game, match) ?? resultHeadline(game, match);
    if (match.status === 'paused') return tableWords.paused;
    const wantsAdvice = match.turn === match.you && (!isAfterUndo || step);
    const advice = wantsAdvice ? game.turnPrompt(match.view, match.legal, controller.draft) : '';
    return describeTurn(game, match, match.turn, advice);
  }

  function press(command: Command): void {
    if (command === 'accept' && match.offer?.kind === 'draw') onacceptdraw();
    else void controller.command(command);
  }

  $effect(() => {
    if (mustAnswer) playSound(SOUNDS.offer);
  });
</script>

{#snippet button(command: Command, label: string)}
  <button
    class={['button', { primary: command !== 'decline' }]}
    disabled={!live.can(command)}
    onclick={() => press(command)}
  >
    {label}
  </button>
{/snippet}

<div
  class={[
    'prompt',
    {
      warning: line.icon,
      asking: mustAnswer || canTakeOver || canHandOver || next,
      composing: DraftInput,
      explaining: step,
    },
  ]}
>
  {#if line.icon && !DraftInput}<Icon name={line.icon} />{/if}
  <p role="status" class={{ offer: line.asker }}>
    {#if line.asker}
      <bdi class="one-line">{line.asker}</bdi> {line.text}
    {:else}
      {line.text} <span class="visually-hidden">{line.place}</span>
      {#if step && !line.icon}<span class="step">{step}</span>{/if}
    {/if}
  </p>
  {#if mustAnswer && !live.reconnecting}
    {#key match.offer?.id}
      <div class="buttons" {@attach ignoreEarlyTaps}>
        {@render button('accept', tableWords.accept)}
        {@render button('decline', tableWords.decline)}
      </div>
    {/key}
  {:else if canTakeOver && !live.reconnecting}
    {@render button('autoplay_off', tableWords.takeOver)}
  {:else if canHandOver && !live.reconnecting}
    <div class="buttons" {@attach ignoreEarlyTaps}>
      {@render button('hand_over', tableWords.handOver)}
    </div>
  {:else if next}
    <div class="buttons" {@attach ignoreEarlyTaps}>
      <a class="button primary" href={matchPath(next.id)} data-replace>{tableWords.nextGame}</a>
    </div>
  {:else if DraftInput}
    <DraftInput
      legal={match.legal}
      guide={controller.hint}
      draft={controller.draft}
      setDraft={(draft) => controller.setDraft(draft)}
      act={(action) => controller.act(action)}
    />
  {/if}
  {#if live.reconnecting && match.you !== null && !match.result}
    <PlayOffline {match} bind:isOffered={offersOffline} />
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
  .composing.warning:not(.explaining) p {
    font-size: 0.82rem;
    line-height: 1.12;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  /* A composer that asks for the whole width goes under the text. */
  .explaining {
    flex-wrap: wrap;
    row-gap: 0;
    height: 7rem;
  }

  .explaining p {
    flex: 1;
    font-size: 0.92rem;
    font-weight: 600;
    line-height: 1.15;
    -webkit-line-clamp: 6;
    line-clamp: 6;
  }

  .step {
    display: block;
    font-size: 0.88rem;
    font-weight: 450;
  }

  /* The name has a line of its own, so that a long one is cut short and the request never is. */
  .offer {
    display: block;
    font-size: 0.82rem;
    line-height: 1.12;
  }

  bdi {
    display: block;
    font-weight: 600;
  }

  .buttons {
    display: flex;
    flex: none;
    gap: 6px;
  }

  .warning {
    background: var(--danger-paper);
    color: var(--danger-ink);
  }

  .button {
    flex: none;
    min-width: 48px;
    min-height: 38px;
    margin-bottom: 3px;
    padding-inline: 8px;
    border-radius: 13px;
  }
</style>

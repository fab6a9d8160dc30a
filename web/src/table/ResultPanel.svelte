<!-- A result that leaves the board in sight, in the place of the prompt and the controls. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { playSound } from '../audio/output.svelte';
  import { t } from '../i18n/index.svelte';
  import { tableWords } from '../i18n/table-words';
  import Confetti from '../match/Confetti.svelte';
  import { resultExplanation, resultHeadline, rematchNotice } from '../match/result-text';
  import { takeFocus } from '../ui/focus';
  import Owl from '../ui/Owl.svelte';
  import StarRow from '../ui/StarRow.svelte';
  import { ignoreEarlyTaps } from '../ui/tap-guard';
  import { ladderWin } from './ladder-result';
  import { newMatchPathLike } from './new-match-path';
  import NextRungButton from './NextRungButton.svelte';
  import QueueAgainLink from './QueueAgainLink.svelte';
  import RatingBadge from './RatingBadge.svelte';
  import RematchButton from './RematchButton.svelte';
  import ReplayLinks from './ReplayLinks.svelte';
  import { moodOf, unratedNote, type ResultProps } from './results';

  /** Lets the last move be heard first. */
  const SOUND_DELAY_SECONDS = 0.35;

  let { live, controller, game, match, result, justEnded, rating }: ResultProps = $props();

  const titleId = $props.id();

  const mood = $derived(moodOf(match));
  const won = $derived(ladderWin(game, match));
  const detail = $derived.by(() => {
    if (live.reconnecting) return tableWords.reconnecting;
    const explanation = resultExplanation(game, match, result);
    const unrated = unratedNote(game, match, rating);
    return (
      controller.notice.value ??
      rematchNotice(game, match) ??
      won?.note ??
      (unrated ? t.common.sentences(explanation, unrated) : explanation)
    );
  });

  onMount(() => {
    if (justEnded) playSound(mood.sound, SOUND_DELAY_SECONDS);
  });
</script>

<section class={['card', mood.owl]} aria-labelledby={titleId}>
  <Owl mood={mood.owl} size={44} />
  <div>
    <h2 id={titleId} class="one-line" tabindex="-1" {@attach justEnded && takeFocus}>
      {resultHeadline(game, match)}
    </h2>
    <p role="status">{detail}</p>
  </div>
  {#if won}<StarRow count={won.stars} size={24} />{/if}
  {#if rating && rating.change !== null}<RatingBadge {...rating} />{/if}
</section>
<div class="button-row" {@attach justEnded && ignoreEarlyTaps}>
  {#if match.queued && match.you !== null}
    <QueueAgainLink {match} />
  {:else if !won?.next && !match.tournament}
    <a class="button" href={newMatchPathLike(match)} data-replace>{t.newMatch.title}</a>
  {/if}
  <ReplayLinks {match} onlyOne />
  <RematchButton {live} {controller} {game} {match} isSecond={Boolean(won?.next)} />
  {#if won?.next}<NextRungButton {game} {match} level={won.next} />{/if}
</div>
{#if justEnded && mood.owl === 'happy'}<Confetti />{/if}

<style>
  section {
    --rating-size: 0.9rem;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
    /* As tall as the prompt, so that the board stays where it was. */
    min-height: 3rem;
    padding: 0 10px;
    border-radius: 16px;
    animation: pop-in 300ms;
  }

  section > div {
    min-width: 0;
  }

  .happy {
    background: var(--chosen);
    box-shadow: inset 0 0 0 2.5px var(--amber);
  }

  h2 {
    font-size: 1.2rem;
  }

  p {
    font-size: 0.88rem;
    line-height: 1.15;
  }

  .button-row {
    gap: 6px;
    overflow-wrap: normal;
  }

  .button-row :global(.button) {
    gap: 3px;
    min-height: 44px;
    padding: 0 6px;
    font-size: 0.95rem;
  }
</style>

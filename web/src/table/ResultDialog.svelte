<!-- What takes the place of the controls once a match is over: its result, and a rematch. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { playSound } from '../audio/output.svelte';
  import { t } from '../i18n/index.svelte';
  import Portrait from '../ladder/Portrait.svelte';
  import Celebration from '../match/Celebration.svelte';
  import {
    goneNotice,
    resultExplanation,
    resultHeadline,
    rematchNotice,
  } from '../match/result-text';
  import Scores from '../match/Scores.svelte';
  import { seatName } from '../match/seats';
  import { muteList } from '../talk/mute-list.svelte';
  import { remarkAt } from '../talk/remarks';
  import { words as talkWords } from '../talk/words';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import Notice from '../ui/Notice.svelte';
  import Owl from '../ui/Owl.svelte';
  import StarRow from '../ui/StarRow.svelte';
  import { ignoreEarlyTaps } from '../ui/tap-guard';
  import { ladderWin } from './ladder-result';
  import NextRungButton from './NextRungButton.svelte';
  import QueueAgainLink from './QueueAgainLink.svelte';
  import RatingBadge from './RatingBadge.svelte';
  import RematchButton from './RematchButton.svelte';
  import ReplayLinks from './ReplayLinks.svelte';
  import { moodOf, unratedNote, type ResultProps } from './results';

  /** Long enough to watch the winning move land. */
  const LAST_MOVE_MS = 1_300;

  let { live, controller, game, match, result, justEnded, rating }: ResultProps = $props();

  const isShort = new MediaQuery('max-height: 600px');
  const isPhoneHigh = new MediaQuery('max-height: 700px');
  let open = $state(false);

  const mood = $derived(moodOf(match));
  const won = $derived(ladderWin(game, match));
  const remark = $derived(muteList.everyone.isOn ? undefined : remarkAt(match));
  const unrated = $derived(unratedNote(game, match, rating));
  const hasSheet = $derived(Boolean(game.ScoreSheet) && result.reason !== 'aborted');
  /** A score sheet or stars need the room on a phone. */
  const owlSize = $derived(hasSheet || won ? (isShort.current ? 32 : 64) : 104);
  const hasOwl = $derived(!(hasSheet && remark && isPhoneHigh.current));
  const wasQueued = $derived(match.queued && match.you !== null);
  const rematchText = $derived(rematchNotice(game, match) ?? goneNotice(game, match));

  onMount(() => {
    const announce = (): void => {
      open = true;
      if (justEnded) playSound(mood.sound);
    };
    const timer = setTimeout(announce, justEnded && result.reason === 'rules' ? LAST_MOVE_MS : 0);
    return () => clearTimeout(timer);
  });
</script>

<div class="button-row" {@attach justEnded && ignoreEarlyTaps}>
  <button class="button" onclick={() => (open = true)}>{t.result.show}</button>
  <RematchButton {live} {controller} {game} {match} />
</div>

{#if open}
  <Dialog title={resultHeadline(game, match)} onclose={() => (open = false)}>
    {#snippet picture()}
      {#if mood.owl === 'happy'}
        <Celebration size={owlSize} />
      {:else if hasOwl}
        <Owl mood={mood.owl} size={owlSize} />
      {/if}
    {/snippet}
    {#if won}
      <p class="earned"><StarRow count={won.stars} size={38} /><strong>{won.note}</strong></p>
    {/if}
    <p>{resultExplanation(game, match, result)}</p>
    {#if remark}
      <p class="remark">
        <Portrait game={match.game} level={match.seats[remark.seat]?.bot ?? ''} size={36} />
        {talkWords.said(seatName(game, match, remark.seat), remark.text)}
      </p>
    {/if}
    {#if rating && rating.change !== null}
      <p class="rated">
        <span aria-hidden="true">{t.record.rating}</span>
        <RatingBadge {...rating} />
      </p>
    {:else if unrated}
      <p class="soft">{unrated}</p>
    {/if}
    {#if hasSheet && game.ScoreSheet}
      <game.ScoreSheet {game} {match} {result} view={match.view} />
    {:else if game.scores && result.reason !== 'aborted'}
      <Scores {game} {match} {result} />
    {/if}
    <div class="onward" {@attach justEnded && ignoreEarlyTaps}>
      {#if controller.notice.value}
        <Notice>{controller.notice.value}</Notice>
      {:else if rematchText}
        <p role="alert"><strong>{rematchText}</strong></p>
      {/if}
      {#if won?.next}
        <div class="button-row upward"><NextRungButton {game} {match} level={won.next} /></div>
      {/if}
      {#if result.reason !== 'aborted' || wasQueued}
        <div class="button-row look-back">
          <ReplayLinks {match} />
          {#if wasQueued}<QueueAgainLink {match} />{/if}
        </div>{/if}
      <div class="button-row">
        <RematchButton {live} {controller} {game} {match} isSecond={Boolean(won?.next)} />
        <a class="button" href="/" data-replace><Icon name="home" />{t.common.home}</a>
      </div>
    </div>
  </Dialog>
{/if}

<style>
  .earned {
    display: grid;
    justify-items: center;
    margin-top: -8px;
    animation: pop-in 500ms;
  }

  .remark {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 4px 10px;
    border-radius: 14px;
    background: var(--inset);
    font-size: 0.92rem;
    line-height: 1.2;
    text-align: start;
  }

  .upward {
    flex-wrap: wrap;
  }

  .rated {
    --rating-size: 1rem;
  }

  .look-back :global(.button) {
    padding-inline: 6px;
    overflow-wrap: normal;
  }

  /* In reach at once, however long the score sheet is. The sheet scrolls behind it. */
  .onward {
    position: sticky;
    z-index: 1;
    bottom: -16px;
    display: flex;
    flex-wrap: wrap;
    gap: 10px 8px;
    margin-block: -6px -12px;
    padding-block: 6px 12px;
    background: var(--paper);
  }

  .onward > :global(p) {
    width: 100%;
  }

  .onward > .button-row {
    flex: 1 1 250px;
  }

  .onward a {
    overflow-wrap: normal;
  }
</style>

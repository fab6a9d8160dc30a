<!-- What happened in a frame and, with a review, how good it was or what was better. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GradedMove, Match, Replay, Review } from '../api/types';
  import type { Game } from '../match/game';
  import { describeOutages, describeResult, narrate } from './frames';
  import { gradeOf, percent } from './grades';
  import { words } from './words';

  interface Props {
    game: Game;
    match: Match;
    replay: Replay;
    at: number;
    review: Review | null;
    /** The move that is about to be made, if the board shows a better one. */
    improvable: GradedMove | undefined;
    children: Snippet;
  }

  let { game, match, replay, at, review, improvable, children }: Props = $props();

  const move = $derived(improvable ?? review?.moves.find(({ seq }) => seq === at - 1));
  const isEnd = $derived(at === replay.frames.length - 1);
  const story = $derived(narrate(game, match, replay, improvable ? at + 1 : at));
  const ending = $derived(isEnd ? describeResult(game, match) : '');
</script>

<div class="caption">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard must be able to scroll it.) -->
  <div class="text" role="status" tabindex="0">
    <p>
      {#if move}<span class="tag {gradeOf(move).tone}">{gradeOf(move).name}</span>{/if}
      <!-- A resignation is both the last event and the reason for the result. -->
      {ending.includes(story) ? '' : story}
      {#if move && !improvable}{words.review.chance(percent(move.chance))}{/if}
      {describeOutages(replay, at)}
      <strong>{ending}</strong>
    </p>
    {#if improvable}
      {const { text, place } = $derived(game.describeHint(improvable.best, replay.frames[at]))}
      <p>
        <strong>
          {words.review.better(percent(improvable.chance), percent(improvable.best_chance))}
        </strong>
        {text} <span class="visually-hidden">{place}</span>
      </p>
    {/if}
  </div>
  {@render children()}
</div>

<style>
  .caption {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 3.5rem;
    padding: 4px 6px 4px 10px;
    border-radius: 16px;
    background: var(--paper);
    box-shadow: inset 0 0 0 1.5px var(--edge);
    font-size: 0.9rem;
    line-height: 1.25;
  }

  .text {
    position: relative;
    flex: 1;
    max-height: var(--caption-height, none);
    overflow-y: auto;
  }

  .tag {
    display: inline-flex;
    font-size: inherit;
  }

  .caption > :global(.button) {
    flex: none;
    min-height: 42px;
    margin-bottom: 3px;
  }
</style>

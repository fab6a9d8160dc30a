<!-- The line of text under a puzzle or a study. What the player is doing comes before `message`. -->
<script lang="ts" module>
  export type Tone = 'right' | 'wrong';
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Game } from '../match/game';
  import type { BoardState } from './board-state.svelte';

  interface Props {
    game: Game;
    state: BoardState;
    message: string;
    tone?: Tone;
    act: (action: string) => Promise<boolean>;
    badge?: Snippet;
  }

  let { game, state, message, tone, act, badge }: Props = $props();

  const { frame, guide, draft, notice } = $derived(state);
  const DraftInput = $derived(frame.legal.length > 0 ? game.DraftInput : undefined);

  const line = $derived.by(() => {
    if (notice.value) return { text: notice.value, place: '' };
    if (guide && game.fitsHint?.(guide, draft, frame.view) !== false) {
      return game.describeHint(guide, frame.view);
    }
    const isDrafting = draft && frame.legal.length > 0 && !state.pending;
    const advice = isDrafting && game.turnPrompt(frame.view, frame.legal, draft);
    return { text: advice || message, place: '' };
  });
</script>

<div class={['prompt', notice.value ? 'wrong' : tone, { composing: DraftInput }]}>
  {@render badge?.()}
  <p role="status">{line.text} <span class="visually-hidden">{line.place}</span></p>
  {#if DraftInput}
    <DraftInput
      legal={frame.legal}
      {guide}
      {draft}
      setDraft={(draft) => state.setDraft(draft)}
      {act}
    />
  {/if}
</div>

<style>
  /* A fixed height, so that the board never moves under a finger. */
  .prompt {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 8px;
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
    max-height: 100%;
    overflow: hidden;
    text-align: center;
  }

  /* Only a composer that asks for the whole width makes it grow, as it goes under the text. */
  .composing {
    flex-wrap: wrap;
    row-gap: 0;
    height: auto;
    min-height: 3rem;
    padding-inline-end: 4px;
    font-size: 0.85rem;
    line-height: 1.12;
  }

  .composing p {
    flex: 1;
    max-height: 3rem;
    padding-block: 1px;
    text-align: start;
  }

  .right {
    background: var(--chosen);
    box-shadow: inset 0 0 0 2px var(--amber-edge);
  }

  .wrong {
    background: var(--danger-paper);
    color: var(--danger-ink);
  }
</style>

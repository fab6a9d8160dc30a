<!-- The bot's best moves with their chances. A tap plays one. -->
<script lang="ts">
  import { refusalOf } from '../api/error';
  import { refusalText } from '../api/refusal-text';
  import { t } from '../i18n/index.svelte';
  import type { Game } from '../match/game';
  import { percent } from '../replay/grades';
  import Icon from '../ui/Icon.svelte';
  import type { AnalysisLoader } from './analysis-loader.svelte';
  import type { Study } from './study.svelte';
  import { words } from './words';

  let { game, study, analysis }: { game: Game; study: Study; analysis: AnalysisLoader } = $props();

  const { board, frame } = $derived(study);
  const refusal = $derived(analysis.error ? refusalOf(analysis.error) : null);
</script>

<div role="group" aria-label={words.bestMoves}>
  {#if frame.result}
    <p>{words.over}</p>
  {:else if refusal}
    <p role="alert">{refusal.code === 'no_weights' ? words.noWeights : refusalText(t, refusal)}</p>
    <button class="button round" aria-label={t.common.retry} onclick={() => analysis.retry()}>
      <Icon name="again" />
    </button>
  {:else if analysis.value}
    {const { best, line } = $derived(analysis.value)}
    {#each best as { action, chance }, rank (action)}
      <button
        class={['button', { sunny: rank === 0 }]}
        disabled={board.isPlaying}
        onclick={() => study.act(action)}
      >
        <span class="one-line">{game.nameAction(action, frame.view)}</span>
        <small>{words.chance(percent(chance))}</small>
      </button>
    {/each}
    <button class="button line" aria-pressed={board.isPlaying} onclick={() => study.preview(line)}>
      <Icon name={board.isPlaying ? 'pause' : 'play'} size={18} /><small>{words.line}</small>
    </button>
  {:else}
    <p><Icon name="hourglass" size={18} />{words.thinking}</p>
  {/if}
</div>

<style>
  /* A fixed height, so that the board never moves under a finger. */
  div {
    display: flex;
    gap: 5px;
    height: 47px;
    padding-bottom: 3px;
  }

  p {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding-inline: 8px;
    border-radius: 14px;
    background: var(--paper);
    font-size: 0.85rem;
    line-height: 1.15;
  }

  .button:not(.round) {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    min-width: 0;
    min-height: 44px;
    padding: 0 2px;
    border-radius: 14px;
    font-size: 0.85rem;
  }

  .button.button.line {
    flex: 0 0 56px;
  }

  span {
    max-width: 100%;
  }

  small {
    font-size: 0.75rem;
    font-weight: 500;
    white-space: nowrap;
  }
</style>

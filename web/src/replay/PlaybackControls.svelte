<!-- The slider, the buttons and the keys that move through a replay. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { tableWords } from '../i18n/table-words';
  import { replayKeyStep } from '../ui/arrow-keys';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons';
  import type { ReplayCursor } from './cursor.svelte';
  import { words } from './words';

  /** `children` are further buttons for the row. */
  let { cursor, children }: { cursor: ReplayCursor; children: Snippet } = $props();

  function onkeydown(event: KeyboardEvent): void {
    const step = replayKeyStep(event);
    if (!step) return;
    event.preventDefault();
    cursor.goTo(cursor.at + step);
  }
</script>

<svelte:window {onkeydown} />

<!-- Never disabled: a button that is would drop the keyboard's focus at either end. -->
{#snippet step(name: keyof typeof words.steps, icon: IconName, frame: number)}
  <button class="button" aria-label={words.steps[name]} onclick={() => cursor.goTo(frame)}>
    <Icon name={icon} />
  </button>
{/snippet}

<div>
  <div class="slider">
    <input
      type="range"
      max={cursor.last}
      aria-label={words.position}
      aria-valuetext={words.positionOf(cursor.at, cursor.last)}
      bind:value={() => cursor.at, (frame) => cursor.scrubTo(frame)}
    />
    <span aria-hidden="true">{cursor.at} / {cursor.last}</span>
  </div>
  <div class="button-row">
    {@render step('first', 'first', 0)}
    {@render step('previous', 'back', cursor.at - 1)}
    <button
      class="button primary"
      aria-label={cursor.isPlaying ? tableWords.pause : words.play}
      onclick={() => cursor.playOrPause()}
    >
      <Icon name={cursor.isPlaying ? 'pause' : 'play'} />
    </button>
    {@render step('next', 'forward', cursor.at + 1)}
    {@render step('last', 'last', cursor.last)}
    {@render children()}
  </div>
</div>

<style>
  .slider {
    display: flex;
    align-items: center;
    margin-block: -3px 3px;
  }

  input {
    flex: 1;
    min-width: 0;
    height: 28px;
    accent-color: var(--green);
  }

  span {
    min-width: 4.8em;
    font-size: 0.9rem;
    font-weight: 600;
    text-align: end;
  }

  .button-row {
    gap: 6px;
    padding-bottom: 3px;
  }

  .button-row > :global(.button) {
    min-height: 44px;
    padding: 0;
  }
</style>

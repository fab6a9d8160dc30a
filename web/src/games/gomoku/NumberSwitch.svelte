<script lang="ts">
  import { numbering, switchNumbering } from './numbering.svelte';
  import { words } from './words';
</script>

<button
  class={['button round', { sunny: numbering.shown }]}
  aria-label={words.board.numbers}
  aria-pressed={numbering.shown}
  title={words.board.numbers}
  onclick={switchNumbering}
>
  <svg viewBox="0 0 24 24" width="26" height="26" aria-hidden="true">
    <circle cx="12" cy="12" r="10.5" />
    <path d="M6.8 9.8l2-1.5v7.4M12.5 10a2.3 2.3 0 1 1 4 1.8l-4 3.9h4.6" />
  </svg>
</button>

<style>
  svg {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>

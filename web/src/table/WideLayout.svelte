<!-- A screen that never scrolls, with a board as wide as it is and one slim strip under it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sizeContainer } from '../ui/containers';

  interface Props {
    bar: Snippet;
    /** The bar is a column, which stands beside the board. */
    hasUprightBar?: boolean;
    board: Snippet;
    /** The near seat, the prompt and a row of buttons. */
    below: Snippet;
  }

  let { bar, hasUprightBar = false, board, below }: Props = $props();
</script>

<main class={{ 'upright-bar': hasUprightBar }}>
  {@render bar()}
  <div class="board" {...sizeContainer}>{@render board()}</div>
  <div class="below">{@render below()}</div>
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(372px, 760px) auto / minmax(0, 1fr);
    align-content: flex-start;
    gap: 8px;
    max-width: 1100px;
    height: var(--screen-height);
    margin-inline: auto;
    padding: max(6px, env(safe-area-inset-top)) max(6px, env(safe-area-inset-right))
      max(8px, env(safe-area-inset-bottom)) max(6px, env(safe-area-inset-left));
    overflow-x: var(--clip);
  }

  @supports (align-content: safe center) {
    main {
      align-content: safe center;
    }
  }

  .board {
    position: relative;
  }

  .below {
    display: grid;
    grid-template: 'prompt prompt' auto 'seat buttons' 48px / minmax(0, 1fr) max(49%, 168px);
    gap: 9px 6px;
  }

  .below > :global(section) {
    grid-area: seat;
  }

  .below > :global(.prompt) {
    grid-area: prompt;
  }

  .below > :global(.button-row) {
    grid-area: buttons;
    gap: 5px;
    padding-bottom: 2px;
  }

  .below > :global(.button-row > .button) {
    gap: 0 3px;
    padding: 0 3px;
    font-size: 0.8rem;
    overflow-wrap: normal;
  }

  .below > :global(.crowded > .button:first-child) {
    min-width: max-content;
  }

  @media (orientation: landscape) and (min-width: 560px) {
    main {
      grid-template-rows: auto minmax(250px, 620px) auto;
      gap: clamp(5px, 1.4vh, 12px);
      padding-block: max(3px, env(safe-area-inset-top)) max(5px, env(safe-area-inset-bottom));
    }

    .upright-bar {
      grid-template: minmax(220px, 1fr) auto / auto minmax(0, 1fr);
      /* A far seat's clock stands above the board. */
      padding-top: max(7px, env(safe-area-inset-top));
    }

    .upright-bar .below {
      grid-column: 1 / -1;
    }

    main > :global(header .button) {
      width: clamp(40px, 11vh, 44px);
      min-height: clamp(40px, 11vh, 44px);
    }

    .below {
      --end: clamp(164px, 22vw, 240px);
      grid-template: 'seat prompt buttons' 48px / var(--end) minmax(0, 1fr) var(--end);
    }
  }
</style>

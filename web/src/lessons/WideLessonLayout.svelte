<!-- `SquareLayout`'s parts, for a board that takes all the room there is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sizeContainer } from '../ui/containers';

  interface Props {
    bar: Snippet;
    above: Snippet;
    board: Snippet;
    below: Snippet;
  }

  let { bar, above, board, below }: Props = $props();
</script>

<main>
  <div class="bar">{@render bar()}</div>
  <div class="above">{@render above()}</div>
  <div class="board" {...sizeContainer}>{@render board()}</div>
  <div class="below">{@render below()}</div>
</main>

<style>
  main {
    --teacher-height: 5.25rem;
    display: grid;
    grid-template: 'bar' auto 'above' auto 'board' minmax(350px, 760px) 'below' auto / minmax(
        0,
        1fr
      );
    gap: 7px;
    max-width: 1100px;
    height: var(--screen-height);
    margin-inline: auto;
    padding: max(6px, env(safe-area-inset-top)) max(6px, env(safe-area-inset-right))
      max(9px, env(safe-area-inset-bottom)) max(6px, env(safe-area-inset-left));
    overflow-x: var(--clip);
  }

  .bar {
    grid-area: bar;
  }

  .above {
    grid-area: above;
  }

  .board {
    position: relative;
    grid-area: board;
  }

  .below {
    display: grid;
    grid-area: below;
    align-content: center;
    gap: 6px;
  }

  @media (orientation: landscape) and (min-width: 560px) {
    main {
      --teacher-height: 3.25rem;
      --teacher-text: 0.92rem;
      grid-template:
        'bar below' auto
        'above above' auto
        'board board' minmax(235px, 620px)
        / minmax(0, 1fr) minmax(0, 1fr);
      gap: 5px 12px;
    }

    /* The bar has the lesson's number. */
    .below > :global(.progress) {
      display: none;
    }
  }
</style>

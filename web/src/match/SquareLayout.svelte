<!-- A screen that never scrolls: the board takes whatever room the rest leaves it. -->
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
  <div class="board" {...sizeContainer}>
    <div class="square">{@render board()}</div>
  </div>
  <div class="below">{@render below()}</div>
</main>

<style>
  main {
    --side: min(100vw, 640px);
    display: grid;
    grid-template:
      'bar' auto
      '.' 1fr
      'above' auto
      'board' minmax(240px, var(--side))
      'below' auto
      '.' 1fr
      / minmax(0, 1fr);
    width: var(--side);
    max-width: 100%;
    height: var(--screen-height);
    margin-inline: auto;
    padding: max(6px, env(safe-area-inset-top)) 8px max(9px, env(safe-area-inset-bottom));
    overflow-x: var(--clip);
  }

  .bar {
    grid-area: bar;
    padding-bottom: 9px;
  }

  .above {
    grid-area: above;
  }

  .below {
    display: grid;
    grid-area: below;
    grid-template-columns: minmax(0, 1fr);
    align-content: flex-start;
    gap: 7px;
  }

  .board {
    display: grid;
    grid-area: board;
    place-items: center;
    margin-block: 7px 9px;
  }

  .square {
    position: relative;
    width: calc(100 * var(--cqmin));
    height: calc(100 * var(--cqmin));
  }

  @media (orientation: landscape) and (min-width: 560px) {
    main {
      --side: min(var(--screen-height), 100vw - 370px, 700px);
      grid-template:
        'board .' 1fr
        'board bar' auto
        'board above' auto
        'board below' auto
        'board .' 1fr
        / max(var(--side), 240px) minmax(0, 380px);
      justify-content: center;
      column-gap: clamp(8px, 2vw, 28px);
      width: auto;
    }

    .above {
      padding-bottom: 7px;
    }

    .board {
      margin-block: 2vh;
    }
  }
</style>

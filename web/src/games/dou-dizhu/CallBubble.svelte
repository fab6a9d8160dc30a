<!-- What a seat last called out. Its tail points at the figure, which is on the side named. -->
<script lang="ts">
  import { callOf } from './calls';
  import { PASS, playToBeat, type View } from './model';
  import { latestTurn } from './trick';

  let { view, seat, side }: { view: View; seat: number; side: 'left' | 'right' } = $props();

  const turn = $derived(latestTurn(view.history, seat));
  // Every snapshot brings new objects, and only a new turn should be animated.
  const turnNumber = $derived(turn && view.history.indexOf(turn));
  const isBeaten = $derived(view.to_beat !== null && turn !== playToBeat(view));
</script>

{#key turnNumber}
  {#if turn}
    <p class={[side, { strong: turn.action !== PASS && !isBeaten }]} data-call={seat}>
      {callOf(turn, view.history)}
    </p>
  {/if}
{/key}

<style>
  p {
    position: relative;
    z-index: 5;
    padding: 0.2em 0.5em;
    border-radius: 0.7em;
    background: #fffdf7;
    box-shadow: 0 1px 3px #0006;
    color: #43281a;
    font-size: calc(var(--small-print) * 1.05);
    font-weight: 600;
    line-height: 1.05;
    text-align: center;
    overflow-wrap: normal;
    animation: pop-in 240ms;
  }

  p:lang(zh) {
    font-size: calc(var(--small-print) * 1.2);
    white-space: nowrap;
  }

  p::before {
    content: '';
    position: absolute;
    top: calc(50% - 5px);
    width: 7px;
    height: 10px;
    background: inherit;
  }

  .left::before {
    left: -6px;
    clip-path: polygon(0 50%, 100% 0, 100% 100%);
  }

  .right::before {
    right: -6px;
    clip-path: polygon(100% 50%, 0 0, 0 100%);
  }

  .strong {
    background: var(--amber);
  }
</style>

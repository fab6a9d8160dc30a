<!-- The clearing under the pieces: paths, camps and the track of the last move. -->
<script lang="ts">
  import tent from './art/tent.svg';
  import { CAMPS, LINES, pathThrough, positionOf, ROWS } from './geometry';
  import type { Move } from './model';

  let { last, dusk }: { last: Move; dusk: boolean } = $props();

  const PATHS = LINES.map(pathThrough).join('');
  const SPOTS = ROWS.flat()
    .map((point) => pathThrough([point, point]))
    .join('');
</script>

<svg viewBox="0 0 5 5" class={{ dusk }} aria-hidden="true">
  <g class="verge">
    <path d={PATHS} stroke-width=".15" />
    <path d={SPOTS} stroke-width=".44" />
  </g>
  <g class="path">
    <path d={PATHS} stroke-width=".1" />
    <path d={SPOTS} stroke-width=".39" />
  </g>
  {#each CAMPS.map(positionOf) as { x, y } (`${x},${y}`)}
    <circle class="camp" cx={x + 0.5} cy={y + 0.5} r=".5" />
    <circle class="fence" cx={x + 0.5} cy={y + 0.5} r=".5" pathLength="32" />
    <image href={tent} x={x + 0.14} y={y + 0.12} width=".72" height=".72" />
  {/each}
  {#if last.from && last.to}
    <path class="track" d={pathThrough([last.from, last.to])} stroke-width=".12" />
    <path class="track" d={pathThrough([last.from, last.from])} stroke-width=".28" />
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    stroke-linecap: round;
  }

  .verge {
    stroke: #5d8f3a70;
  }

  .path {
    stroke: #f8e9b9;
  }

  .camp {
    fill: #fff3c9;
  }

  .fence {
    fill: none;
    stroke: #a9692c;
    stroke-dasharray: 0.9 1.1;
    stroke-width: 0.055;
  }

  .track {
    stroke: #e07b00;
  }

  .camp,
  .fence,
  image {
    transition:
      opacity 1.6s,
      fill 1.6s;
  }

  .dusk .camp {
    fill: #d9b9ad;
  }

  .dusk .fence {
    opacity: 0;
  }

  .dusk image {
    opacity: 0.35;
  }
</style>

<!-- Stones and the marks that belong to a position, for the board and for the rules' diagrams. -->
<script lang="ts">
  import { ICONS } from '../../ui/icons';
  import { CELL, centreOf } from './geometry';
  import type { Stone } from './model';
  import { STONE_PICTURES } from './pictures';

  const RIPPLE_MS = 90;

  interface Props {
    stones: readonly Stone[];
    forbidden: readonly string[];
    line: readonly string[] | null;
    last?: string;
    /** The stone that has only just been played. */
    landing?: string;
    numbered?: boolean;
  }

  let { stones, forbidden, line, last, landing, numbered = false }: Props = $props();

  const square = { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL };
  const coordinates = (point: string): string => Object.values(centreOf(point)).join();
</script>

{#if line}
  {const points = $derived(line.map(coordinates).join(' '))}
  <polyline class="rim" {points} />
  <polyline class="band" {points} />
{/if}
{#each stones as { point, colour, number } (point)}
  {const placeInLine = $derived(line?.indexOf(point) ?? -1)}
  <g class="stone {colour}" transform="translate({coordinates(point)})">
    <g class={{ landing: point === landing }}>
      <image href={STONE_PICTURES[colour]} {...square} />
      {#if placeInLine >= 0 && !numbered}
        <g class="winning" style:animation-delay="{placeInLine * RIPPLE_MS}ms">
          <path d={ICONS.star} transform="scale(0.8) translate(-12 -12.3)" />
        </g>
      {/if}
      {#if point === last && (numbered || line)}
        <circle class="last ring" r="18.5" />
      {:else if point === last}
        <circle class="last" r="6.5" />
      {/if}
      {#if numbered && number}<text class={{ long: number > 99 }}>{number}</text>{/if}
    </g>
  </g>
{/each}
{#each forbidden as point (point)}
  <g class="forbidden" transform="translate({coordinates(point)})">
    <circle r="14" />
    <path d="M-7-7L7 7M7-7L-7 7" />
  </g>
{/each}

<style>
  .black {
    --opposite: #fff;
  }

  .white {
    --opposite: #16171c;
  }

  polyline {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  /* The winning stones keep their colour, and lie on a band that shows by its outline too. */
  .rim {
    stroke: #fff;
    stroke-width: 57;
  }

  .band {
    stroke: #e8331f;
    stroke-width: 50;
  }

  .landing {
    animation: land 170ms ease-out;
  }

  .winning {
    fill: var(--opposite);
    animation: light-up 380ms backwards;
  }

  .last {
    fill: #ff9d14;
    stroke: #43281a;
    stroke-width: 1.2;
  }

  .ring {
    fill: none;
    stroke: #ff8a00;
    stroke-width: 4.5;
  }

  text {
    fill: var(--opposite);
    font-size: 21px;
    font-weight: 500;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .long {
    font-size: 17px;
  }

  .forbidden circle {
    fill: #fff3df;
    opacity: 0.85;
  }

  .forbidden path {
    stroke: #c9170c;
    stroke-width: 4.5;
    stroke-linecap: round;
  }

  @keyframes land {
    from {
      transform: scale(1.35);
    }
  }

  @keyframes light-up {
    from {
      opacity: 0;
    }
    50% {
      transform: scale(1.25);
    }
  }
</style>

<!-- A ring round the aimed point, and its name where a thumb does not hide it. -->
<script lang="ts">
  import { CELL, centreOf, nameOf, SIZE } from './geometry';

  const SPAN = (SIZE - 1) * CELL;
  const RING = 23;
  /** How far from the point its name stands: clear of a thumb. */
  const REACH = 2.6 * CELL;

  interface Props {
    point: string;
    isOpen: boolean;
    /** The name hides stones, so it shows only while a finger hides more. */
    named: boolean;
  }

  let { point, isOpen, named }: Props = $props();

  const { x, y } = $derived(centreOf(point));
  // Near the top there is no room above, and below is the thumb, so the name goes to the side.
  const tag = $derived(
    y > REACH ? { x, y: y - REACH } : { x: x + (x > SPAN / 2 ? -1.25 : 1.25) * REACH, y },
  );
</script>

<g class={['aim', { closed: !isOpen }]}>
  <circle cx={x} cy={y} r={RING} />
  {#if named}
    <g transform="translate({tag.x} {tag.y})">
      <rect x="-35" y="-20" width="70" height="40" rx="14" />
      <text>{nameOf(point)}</text>
    </g>
  {/if}
</g>

<style>
  .aim {
    color: #1659c7;
  }

  .closed {
    color: #b32d16;
  }

  circle {
    fill: none;
    stroke: currentColor;
    stroke-width: 4;
  }

  rect {
    fill: currentColor;
    stroke: #fff;
    stroke-width: 2.5;
  }

  text {
    fill: #fff;
    font-size: 28px;
    font-weight: 600;
    text-anchor: middle;
    dominant-baseline: central;
  }
</style>

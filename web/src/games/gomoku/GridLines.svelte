<!-- The board's lines, star points and labels. -->
<script lang="ts">
  import { CELL, centreOf, COLUMNS, positionOf, SIZE } from './geometry';

  const STARS = ['d4', 'l4', 'h8', 'd12', 'l12'];
  const SPAN = (SIZE - 1) * CELL;
  const LABEL_GAP = 0.76 * CELL;
  const INNER_LINES = Array.from({ length: SIZE - 2 }, (_, index) => (index + 1) * CELL)
    .map((offset) => `M0 ${offset}H${SPAN}M${offset} 0V${SPAN}`)
    .join('');

  interface Props {
    /** The point whose two labels stand out. */
    marked?: string | null;
    /** Whether its two lines do too, to show it from under a thumb. */
    guided?: boolean;
  }

  let { marked, guided = false }: Props = $props();

  const mark = $derived(marked ? positionOf(marked) : null);
</script>

<path d={INNER_LINES} />
<rect width={SPAN} height={SPAN} />
{#each STARS.map(centreOf) as { x, y }, index (index)}
  <circle cx={x} cy={y} r="4.5" />
{/each}
{#if mark && guided}
  <path class="guides" d="M0 {mark.y * CELL}H{SPAN}M{mark.x * CELL} 0V{SPAN}" />
{/if}
{#each COLUMNS.toUpperCase() as column, index (column)}
  <text class={{ marked: mark?.x === index }} x={index * CELL} y={SPAN + LABEL_GAP}>{column}</text>
  <text class={{ marked: mark?.y === index }} x={-LABEL_GAP} y={index * CELL}>{SIZE - index}</text>
{/each}

<style>
  path,
  rect {
    fill: none;
    stroke: var(--wood-line);
    stroke-width: 1.4;
  }

  rect {
    stroke-width: 3;
  }

  .guides {
    stroke: #1659c7;
    stroke-width: 4;
  }

  circle {
    fill: var(--wood-line);
  }

  text {
    fill: var(--wood-ink);
    font-size: 18px;
    font-weight: 500;
    text-anchor: middle;
    dominant-baseline: central;
  }

  .marked {
    fill: #0c3f96;
    font-size: 23px;
    font-weight: 700;
  }
</style>

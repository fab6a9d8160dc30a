<!-- A patch of the board. The text beside it says what it shows. -->
<script lang="ts">
  import { DIAGRAM_OFFSET, readDiagram } from './diagrams';
  import { CELL } from './geometry';
  import GridLines from './GridLines.svelte';
  import Stones from './Stones.svelte';
  import './wood.css';

  /** In cells, round the outermost stones' centres. */
  const PADDING = 0.7;

  let { rows }: { rows: readonly string[] } = $props();

  const { width, height, stones, forbidden, line } = $derived(readDiagram(rows));
  const viewBox = $derived.by(() => {
    const corner = (DIAGRAM_OFFSET - PADDING) * CELL;
    const span = (points: number): number => (points - 1 + 2 * PADDING) * CELL;
    return `${corner} ${corner} ${span(width)} ${span(height)}`;
  });
</script>

<svg class="gomoku-wood" {viewBox} aria-hidden="true">
  <GridLines />
  <Stones {stones} {forbidden} {line} />
</svg>

<style>
  svg {
    display: block;
    border-radius: 10px;
  }
</style>

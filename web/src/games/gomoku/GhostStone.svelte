<!-- A stone that is not on the board yet. -->
<script lang="ts">
  import { CELL, centreOf } from './geometry';
  import type { Colour } from './model';
  import { STONE_PICTURES } from './pictures';

  let { point, colour, opacity }: { point: string; colour: Colour; opacity: number } = $props();

  const { x, y } = $derived(centreOf(point));
</script>

<image
  class="ghost"
  href={STONE_PICTURES[colour]}
  x={x - CELL / 2}
  y={y - CELL / 2}
  width={CELL}
  height={CELL}
  {opacity}
/>

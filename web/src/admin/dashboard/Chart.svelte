<script lang="ts">
  import { theme } from '../../app/appearance.svelte';
  import { formatNumber, formatRate } from '../common/format';
  import { words } from '../common/words';
  import { drawPlot, type Plot } from './plot';

  let { title, plot }: { title: string; plot: Plot } = $props();

  function drawOn(canvas: HTMLCanvasElement): () => void {
    // A canvas does not follow the theme by itself.
    void theme();
    return drawPlot(canvas, plot, plot.isRate ? formatRate : formatNumber);
  }
</script>

<h3>{title}</h3>
<div role="img" aria-label={words.dashboard.chart(title)}><canvas {@attach drawOn}></canvas></div>

<style>
  h3 {
    font-size: 1rem;
  }

  div {
    position: relative;
    height: var(--chart-height, 220px);
  }
</style>

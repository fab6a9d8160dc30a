<script lang="ts">
  import type { RatingChange } from '../api/types';
  import LineChart from '../ui/LineChart.svelte';
  import { words } from './words';

  /** The scale ends at multiples of this. */
  const STEP = 50;

  /** Newest first. */
  let { changes }: { changes: RatingChange[] } = $props();

  const oldest = $derived(changes.at(-1));
  const start = $derived(oldest ? oldest.rating - oldest.change : 0);
  const values = $derived([start, ...changes.map(({ rating }) => rating).reverse()]);
  const peak = $derived(Math.max(...values));
  const bottom = $derived((Math.ceil(Math.min(...values) / STEP) - 1) * STEP);
  const top = $derived((Math.floor(peak / STEP) + 1) * STEP);
  const label = $derived(words.profile.chart(changes.length, start, values.at(-1) ?? start, peak));
</script>

<section class="card stack" aria-label={words.profile.history}>
  <h2>{words.profile.history}</h2>
  <LineChart {values} {label} range={[bottom, top]} format={String} height={130} />
</section>

<!-- Values at even steps, joined by a line. -->
<script lang="ts">
  interface Props {
    values: readonly number[];
    /** The values at the bottom and the top. */
    range: readonly [number, number];
    format: (value: number) => string;
    /** What the chart shows, for those who cannot see it. */
    label: string;
    height: number;
    /** How many steps to leave room for, while values are still arriving. */
    steps?: number;
    current?: number;
    flagged?: readonly number[];
    /** A shortcut for pointers: the screen must offer the same steps to a keyboard. */
    onpick?: (index: number) => void;
  }

  let { values, range, format, label, height, steps, current, flagged, onpick }: Props = $props();

  const [low, high] = $derived(range);
  const count = $derived(Math.max(steps ?? 0, values.length));
  const x = (index: number): number => ((index + 0.5) / count) * 100;
  const y = (index: number): number => ((high - (values[index] ?? low)) / (high - low)) * 100;
  const line = $derived(values.map((_, index) => `${x(index)} ${y(index)}`).join('L'));

  /** Strokes of no length, which stay round however the chart is stretched. */
  function dots(indices: readonly number[]): string {
    return indices.map((index) => `M${x(index)} ${y(index)}h0`).join('');
  }

  function pick({ clientX, currentTarget }: MouseEvent & { currentTarget: Element }): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    onpick?.(Math.min(Math.floor(((clientX - left) / width) * count), values.length - 1));
  }
</script>

<div class="chart" role="img" aria-label={label} style:height="{height}px">
  <div class="scale"><span>{format(high)}</span><span>{format(low)}</span></div>
  <div class={['plot', { pickable: onpick }]} role="presentation" onclick={pick}>
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="middle" d="M0 50H100" />
      {#if values.length > 0}
        <path class="area" d="M{x(0)} 100L{line}V100Z" />
        {#if current !== undefined}<path class="current" d="M{x(current)} 0V100" />{/if}
        <path class="line" d="M{line}" />
        <path class="end" d={dots([values.length - 1])} />
        <path class="flagged" d={dots(flagged ?? [])} />
      {/if}
    </svg>
  </div>
</div>

<style>
  .chart {
    display: grid;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    gap: 5px;
  }

  .scale {
    display: grid;
    align-content: space-between;
    color: var(--soft-ink);
    font-size: 0.72rem;
    text-align: end;
    white-space: nowrap;
  }

  .plot {
    padding-block: 6px;
    border-radius: 10px;
    background: var(--inset);
  }

  .pickable {
    cursor: pointer;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--accent-ink);
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  path {
    vector-effect: non-scaling-stroke;
  }

  .middle {
    stroke: var(--faint-ink);
    stroke-dasharray: 2 5;
  }

  .area {
    fill: var(--accent-ink);
    opacity: 0.16;
    stroke: none;
  }

  .current {
    stroke: var(--amber-edge);
    stroke-width: 3;
  }

  .line {
    stroke-width: 2.5;
  }

  .end {
    stroke-width: 7;
  }

  .flagged {
    stroke: var(--danger-ink);
    stroke-width: 10;
  }
</style>

<!-- A chart over days, with its figures in a table that is made when it is asked for. -->
<script lang="ts">
  import DataTable from '../common/DataTable.svelte';
  import { formatNumber, formatRate } from '../common/format';
  import type { Column } from '../common/types';
  import { words } from '../common/words';
  import Chart from './Chart.svelte';
  import type { Plot } from './plot';

  let { title, ...plot }: Plot & { title: string } = $props();

  let isOpen = $state(false);

  const format = $derived(plot.isRate ? formatRate : formatNumber);
  const columns = $derived<Column<number>[]>([
    { label: words.dashboard.date, text: (day) => plot.labels[day] ?? null },
    ...plot.series.map(({ name, values }) => ({
      label: name,
      text: (day: number) => format(values[day] ?? null),
      kind: 'number' as const,
    })),
  ]);
</script>

<div class="stack">
  <Chart {title} {plot} />
  <details bind:open={isOpen}>
    <summary>{words.dashboard.figures}</summary>
    {#if isOpen}<DataTable label={title} {columns} rows={[...plot.labels.keys()].reverse()} />{/if}
  </details>
</div>

<style>
  div {
    --table-height: 300px;
    align-content: flex-start;
    gap: 6px;
  }

  summary {
    width: fit-content;
    padding-block: 4px;
    color: var(--accent-ink);
    font-size: 0.9rem;
    font-weight: 500;
    cursor: pointer;
  }
</style>

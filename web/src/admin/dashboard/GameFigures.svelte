<script lang="ts">
  import { figureColumn, gameColumn } from '../common/columns';
  import DataTable from '../common/DataTable.svelte';
  import { formatDuration, formatRate } from '../common/format';
  import type { Column, Stats } from '../common/types';
  import { words } from '../common/words';

  let { games }: Pick<Stats, 'games'> = $props();

  const wording = $derived(words.dashboard);
  const columns = $derived<Column<Stats['games'][number]>[]>([
    gameColumn(),
    figureColumn(wording.matches, 'matches'),
    figureColumn(wording.meanTime, 'mean_seconds', formatDuration),
    figureColumn(wording.meanMoves, 'mean_moves'),
    figureColumn(wording.drawRate, 'draw_rate', formatRate),
    figureColumn(wording.firstMover, 'first_mover_win_rate', formatRate),
    figureColumn(wording.landlord, 'landlord_win_rate', formatRate),
    figureColumn(wording.queueWaits, 'queue_waits'),
    figureColumn(wording.meanWait, 'mean_queue_seconds', formatDuration),
  ]);
</script>

<DataTable label={wording.games} {columns} rows={games} />

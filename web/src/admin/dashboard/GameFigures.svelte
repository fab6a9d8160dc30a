<script lang="ts">
  import { figureColumn, gameColumn } from '../common/columns';
  import DataTable from '../common/DataTable.svelte';
  import { formatDuration, formatRate } from '../common/format';
  import type { Column, Stats } from '../common/types';
  import { words } from '../common/words';

  let { games }: Pick<Stats, 'games'> = $props();

  const say = $derived(words.dashboard);
  const columns = $derived<Column<Stats['games'][number]>[]>([
    gameColumn(),
    figureColumn(say.matches, 'matches'),
    figureColumn(say.meanTime, 'mean_seconds', formatDuration),
    figureColumn(say.meanMoves, 'mean_moves'),
    figureColumn(say.drawRate, 'draw_rate', formatRate),
    figureColumn(say.firstMover, 'first_mover_win_rate', formatRate),
    figureColumn(say.landlord, 'landlord_win_rate', formatRate),
    figureColumn(say.queueWaits, 'queue_waits'),
    figureColumn(say.meanWait, 'mean_queue_seconds', formatDuration),
  ]);
</script>

<DataTable label={say.games} {columns} rows={games} />

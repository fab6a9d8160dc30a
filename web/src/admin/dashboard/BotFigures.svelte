<!-- How people fare against each level of each game's bot. -->
<script lang="ts">
  import { gameName } from '../../games/registry';
  import { characterName, rungOf } from '../../ladder/rungs';
  import { levelName } from '../../match/seats';
  import { figureColumn, gameColumn, resultColumns } from '../common/columns';
  import DataTable from '../common/DataTable.svelte';
  import { formatRate } from '../common/format';
  import type { Column, Stats } from '../common/types';
  import { words } from '../common/words';
  import Chart from './Chart.svelte';
  import type { Plot } from './plot';

  let { bots }: Pick<Stats, 'bots'> = $props();

  const games = $derived([...new Set(bots.map(({ game }) => game))]);
  const levels = $derived(
    [...new Set(bots.map(({ level }) => level))].sort(
      (a, b) => (rungOf(a) ?? 0) - (rungOf(b) ?? 0),
    ),
  );
  const plot: Plot = $derived({
    shape: 'bars',
    isRate: true,
    // There are too many levels to tell apart by colour.
    labels: levels.map((level) => levelName(level)),
    series: games.map((game) => ({
      name: gameName(game),
      values: levels.map((level) => winRate(game, level)),
    })),
  });
  const columns = $derived<Column<Stats['bots'][number]>[]>([
    gameColumn(),
    { label: words.dashboard.level, text: describeLevel },
    ...resultColumns(),
    figureColumn(words.dashboard.winRate, 'win_rate', formatRate),
  ]);

  function describeLevel({ game, level }: Stats['bots'][number]): string {
    const name = characterName(game, level);
    return name ? `${levelName(level)} · ${name}` : levelName(level);
  }

  function winRate(game: string, level: string): number | null {
    return bots.find((row) => row.game === game && row.level === level)?.win_rate ?? null;
  }
</script>

<div class="columns">
  <div class="stack"><Chart title={words.dashboard.botChart} {plot} /></div>
  <DataTable label={words.dashboard.bots} {columns} rows={bots} />
</div>

<style>
  .stack {
    --chart-height: min(400px, 70vw);
  }
</style>

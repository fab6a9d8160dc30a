<script lang="ts">
  import { gameName } from '../../games/registry';
  import type { DayFigures, Stats } from '../common/types';
  import { words } from '../common/words';
  import DailyChart from './DailyChart.svelte';
  import type { Series } from './plot';

  let { stats }: { stats: Stats } = $props();

  const wording = $derived(words.dashboard);
  const labels = $derived(stats.days.map(({ date }) => date));

  function series(name: string, valueOn: (day: DayFigures) => number | null): Series {
    return { name, values: stats.days.map(valueOn) };
  }

  function retention(after: 1 | 7): Series {
    return series(wording.retentionOn(after), (day) => {
      const returned = day[`returned_day_${after}`];
      return returned === null || day.new_users === 0 ? null : returned / day.new_users;
    });
  }
</script>

<div class="columns">
  <DailyChart
    title={wording.active}
    shape="lines"
    {labels}
    series={[series(wording.activeUsers, (day) => day.active_users)]}
  />
  <DailyChart
    title={wording.matchesPerDay}
    shape="stacked"
    {labels}
    series={stats.games.map(({ game }) => series(gameName(game), (day) => day.matches[game] ?? 0))}
  />
  <DailyChart
    title={wording.arrivals}
    shape="lines"
    {labels}
    series={[
      series(wording.newUsers, (day) => day.new_users),
      series(wording.registrations, (day) => day.registrations),
    ]}
  />
  <DailyChart
    title={wording.retention}
    shape="lines"
    isRate
    {labels}
    series={[retention(1), retention(7)]}
  />
</div>

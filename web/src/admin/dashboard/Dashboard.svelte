<script lang="ts">
  import { api } from '../../api/client';
  import { bodyOf, refusalOf } from '../../api/error';
  import { Resource } from '../../app/async-state.svelte';
  import { router } from '../../app/router.svelte';
  import { lookUp } from '../../i18n/look-up';
  import { ownTimeZone } from '../../i18n/time-zone';
  import ErrorNotice from '../../ui/ErrorNotice.svelte';
  import LoadStatus from '../../ui/LoadStatus.svelte';
  import Notice from '../../ui/Notice.svelte';
  import CsvButton from '../common/CsvButton.svelte';
  import type { Stats } from '../common/types';
  import { parameters } from '../common/url-state';
  import { words } from '../common/words';
  import BotFigures from './BotFigures.svelte';
  import DailyCharts from './DailyCharts.svelte';
  import FilterBar from './FilterBar.svelte';
  import { readFilters, type Filters } from './filters';
  import GameFigures from './GameFigures.svelte';
  import KeyFigures from './KeyFigures.svelte';

  const REFRESH_MS = 30_000;
  const OWN_ZONE = ownTimeZone();

  const stats = new Resource(loadStats, () => router.query);
  stats.refreshEvery(REFRESH_MS);

  const badFilter = $derived(lookUp(words.filters.refused, refusalOf(stats.error).field));

  /** Read anew each time, so that "the last 7 days" moves on at midnight. */
  function filters(): Filters {
    return readFilters(parameters(), new Date(), OWN_ZONE);
  }

  async function loadStats(): Promise<Stats> {
    const { query } = filters();
    return (await bodyOf(api.GET('/api/v1/admin/stats', { params: { query } }))) as Stats;
  }

  function loadFile(table: 'days' | 'games' | 'bots'): Promise<Blob> {
    const query = { ...filters().query, format: 'csv', table } as const;
    return bodyOf(api.GET('/api/v1/admin/stats', { params: { query }, parseAs: 'blob' }));
  }
</script>

{#snippet heading(table: 'days' | 'games' | 'bots')}
  <div class="toolbar">
    <h2>{words.dashboard[table]}</h2>
    <CsvButton name={table} load={() => loadFile(table)} />
  </div>
{/snippet}

<FilterBar {...filters()} />
{#if stats.value}
  <ErrorNotice error={stats.error} />
  <KeyFigures stats={stats.value} />
  <section class="card stack" aria-label={words.dashboard.days}>
    {@render heading('days')}
    <DailyCharts stats={stats.value} />
  </section>
  <section class="card stack" aria-label={words.dashboard.games}>
    {@render heading('games')}
    <GameFigures games={stats.value.games} />
  </section>
  <section class="card stack" aria-label={words.dashboard.bots}>
    {@render heading('bots')}
    <BotFigures bots={stats.value.bots} />
  </section>
{:else if badFilter}
  <Notice>{badFilter}</Notice>
  <p><a href="/admin">{words.filters.reset}</a></p>
{:else}
  <LoadStatus error={stats.error} retry={() => stats.retry()} />
{/if}

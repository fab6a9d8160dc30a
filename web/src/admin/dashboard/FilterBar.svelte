<script lang="ts">
  import { ownTimeZone } from '../../i18n/time-zone';
  import GameFilter from '../common/GameFilter.svelte';
  import Select from '../common/Select.svelte';
  import { setFilters } from '../common/url-state';
  import { words } from '../common/words';
  import { PRESET_DAYS, type Filters } from './filters';

  /** Keeps a year that is still being typed, such as 0202, from being asked for. */
  const EARLIEST = '2000-01-01';
  // eslint-disable-next-line compatibility/script -- Without the list, UTC and the device's remain.
  const LISTED_ZONES = Intl.supportedValuesOf?.('timeZone') ?? [];
  const OWN_ZONE = ownTimeZone();
  const ZONES = [...new Set(['UTC', ...LISTED_ZONES, OWN_ZONE])];

  let { period, query }: Filters = $props();

  const periods = $derived([
    ...PRESET_DAYS.map((days) => [String(days), words.filters.lastDays(days)] as const),
    ['all', words.filters.allTime] as const,
    ...(period === 'custom' ? [['custom', words.filters.custom] as const] : []),
  ]);

  function setDay(end: 'from' | 'to', { validity, value }: HTMLInputElement): void {
    const { from = '', to = '' } = query;
    if (validity.valid) setFilters({ from, to, [end]: value, period: 'all' });
  }
</script>

<div class="toolbar">
  <Select
    label={words.filters.period}
    value={period}
    options={periods}
    onchange={(period) => setFilters({ period, from: '', to: '' })}
  />
  <GameFilter />
  {#each ['from', 'to'] as const as end (end)}
    <label class="control-label">
      {words.filters[end]}
      <input
        class="text-input"
        type="date"
        min={EARLIEST}
        value={query[end] ?? ''}
        onchange={(event) => setDay(end, event.currentTarget)}
      />
    </label>
  {/each}
  <Select
    label={words.filters.timeZone}
    value={query.time_zone}
    options={ZONES.map((zone) => [zone, zone.replaceAll('_', ' ')])}
    onchange={(time_zone) => setFilters({ time_zone })}
  />
</div>

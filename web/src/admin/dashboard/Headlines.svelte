<script lang="ts">
  import { formatNumber, formatRate } from '../common/format';
  import type { Stats } from '../common/types';
  import { words } from '../common/words';

  interface Headline {
    label: string;
    value: string;
    note?: string;
  }

  let { stats }: { stats: Stats } = $props();

  const say = $derived(words.dashboard);
  const meanActive = $derived.by(() => {
    const total = stats.days.reduce((sum, day) => sum + day.active_users, 0);
    return stats.days.length > 0 ? total / stats.days.length : null;
  });
  const headlines: Headline[] = $derived([
    { label: say.online, value: formatNumber(stats.online) },
    { label: say.live, value: formatNumber(stats.matches_live) },
    { label: say.users, value: formatNumber(stats.users), note: say.withGuests },
    { label: say.finished, value: formatNumber(stats.matches_finished), note: say.inPeriod },
    {
      label: say.registrations,
      value: formatNumber(stats.registrations),
      note: say.newUsersNote(formatNumber(stats.new_users)),
    },
    { label: say.active, value: formatNumber(meanActive), note: say.activeNote },
    retention(1),
    retention(7),
  ]);

  function retention(day: 1 | 7): Headline {
    const { rate, returned, cohort } = stats.retention[`day_${day}`];
    const note = say.returned(formatNumber(returned), formatNumber(cohort));
    return { label: say.retentionOn(day), value: formatRate(rate), note };
  }
</script>

<dl>
  {#each headlines as { label, value, note } (label)}
    <div class="card">
      <dt>{label}</dt>
      <dd><strong>{value}</strong> <span class="soft">{note}</span></dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 10px;
  }

  .card {
    padding: 10px 14px;
  }

  dt {
    font-size: 0.9rem;
    font-weight: 500;
  }

  dd {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 8px;
  }

  strong {
    color: var(--accent-ink);
    font-size: 1.7rem;
  }

  .soft {
    font-size: 0.8rem;
  }

  @media (min-width: 700px) {
    dl {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>

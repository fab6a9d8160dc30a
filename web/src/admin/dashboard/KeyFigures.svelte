<script lang="ts">
  import { formatNumber, formatRate } from '../common/format';
  import type { Stats } from '../common/types';
  import { words } from '../common/words';

  interface KeyFigure {
    label: string;
    value: string;
    note?: string;
  }

  let { stats }: { stats: Stats } = $props();

  const wording = $derived(words.dashboard);
  const meanActive = $derived.by(() => {
    const total = stats.days.reduce((sum, day) => sum + day.active_users, 0);
    return stats.days.length > 0 ? total / stats.days.length : null;
  });
  const keyFigures: KeyFigure[] = $derived([
    { label: wording.online, value: formatNumber(stats.online) },
    { label: wording.live, value: formatNumber(stats.matches_live) },
    {
      label: wording.users,
      value: formatNumber(stats.users),
      note: wording.usersNote(formatNumber(stats.new_users)),
    },
    {
      label: wording.finished,
      value: formatNumber(stats.matches_finished),
      note: wording.inPeriod,
    },
    {
      label: wording.registrations,
      value: formatNumber(stats.registrations),
      // No share of the new users: a guest from before the period may register during it.
      note: wording.inPeriod,
    },
    { label: wording.active, value: formatNumber(meanActive), note: wording.activeNote },
    retention(1),
    retention(7),
  ]);

  function retention(day: 1 | 7): KeyFigure {
    const { rate, returned, cohort } = stats.retention[`day_${day}`];
    const note = wording.returned(formatNumber(returned), formatNumber(cohort));
    return { label: wording.retentionOn(day), value: formatRate(rate), note };
  }
</script>

<dl>
  {#each keyFigures as { label, value, note } (label)}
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

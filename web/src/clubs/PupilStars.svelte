<!-- A pupil's rungs, lessons and puzzles: over time, by game, and the latest. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import type { EarnedStars } from '../api/types';
  import { Resource } from '../app/async-state.svelte';
  import { gameName } from '../games/registry';
  import { formatDateTime } from '../i18n/dates';
  import { t } from '../i18n/index.svelte';
  import { lookUp } from '../i18n/look-up';
  import { levelName } from '../match/seats';
  import LineChart from '../ui/LineChart.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import StarRow from '../ui/StarRow.svelte';
  import { words } from './common/words';
  import FigureTable from './FigureTable.svelte';
  import { starsByWeek } from './star-history';

  const WEEKS = 12;
  const LATEST_AT_A_TIME = 5;
  const KINDS = ['rung', 'lesson', 'puzzle'] as const;

  let { id, user }: { id: string; user: string } = $props();

  const progress = new Resource(() =>
    bodyOf(
      api.GET('/api/v1/clubs/{id}/members/{user}/progress', { params: { path: { id, user } } }),
    ),
  );
  let shown = $state(LATEST_AT_A_TIME);

  const earned = $derived(
    [...(progress.value?.items ?? [])].sort(
      (one, other) => Date.parse(other.earned_at) - Date.parse(one.earned_at),
    ),
  );
  const weekly = $derived(starsByWeek(earned, WEEKS, Date.now()));
  const rows = $derived(
    [...new Set(earned.map(({ game }) => game))].map((game) => ({
      name: gameName(game),
      figures: KINDS.map(
        (kind) => earned.filter((item) => item.game === game && item.kind === kind).length,
      ),
    })),
  );

  function describe({ game, kind, id }: EarnedStars): string {
    const what = kind === 'rung' ? levelName(id) : lookUp(words.member.kinds, kind);
    return `${gameName(game)} · ${what ?? id}`;
  }
</script>

{#if progress.value}
  <section class="card stack">
    <h2>{words.member.stars}</h2>
    {#if earned.length > 0}
      <p class="soft">{words.member.weeks}</p>
      <LineChart
        values={weekly}
        range={[0, Math.max(...weekly, 1)]}
        format={String}
        label={weekly.join(', ')}
        height={110}
      />
      <FigureTable
        label={words.member.stars}
        headings={[words.report.game, ...KINDS.map((kind) => words.report.columns[`${kind}s`])]}
        {rows}
      />
      <ul class="list-card" aria-label={words.member.latest}>
        {#each earned.slice(0, shown) as item (item)}
          <li class="row">
            <span class="what">
              {describe(item)}<span class="soft">{formatDateTime(item.earned_at)}</span>
            </span>
            <StarRow count={item.stars} />
          </li>
        {/each}
      </ul>
      {#if earned.length > shown}
        <button class="button" onclick={() => (shown *= 3)}>{t.common.more}</button>
      {/if}
    {:else}
      <p class="soft">{words.member.noStars}</p>
    {/if}
  </section>
{:else}
  <LoadStatus error={progress.error} retry={() => progress.retry()} />
{/if}

<style>
  ul {
    padding: 0;
  }
</style>

<!-- The class's totals, and the exports. -->
<script lang="ts">
  import { api } from '../api/client';
  import { bodyOf } from '../api/error';
  import { Resource } from '../app/async-state.svelte';
  import { clubPath } from '../app/routes';
  import DownloadButton from '../ui/DownloadButton.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import type { ClubView } from './club-view';
  import { nameOf } from './common/members';
  import { words } from './common/words';
  import FigureTable from './FigureTable.svelte';
  import { loadTotals } from './requests';

  const COLUMNS = ['wins', 'draws', 'losses', 'rungs', 'lessons', 'puzzles'] as const;
  const TABLES = ['members', 'games', 'progress', 'log'] as const;

  let { club }: ClubView = $props();

  const totals = new Resource(() => loadTotals(club.id));

  const players = $derived(
    (totals.value ?? []).filter(
      ({ role, wins, draws, losses }) => role !== 'leader' || wins + draws + losses > 0,
    ),
  );
  const rows = $derived([
    {
      name: words.report.total,
      figures: COLUMNS.map((column) =>
        players.reduce((sum, player) => sum + (player[column] ?? 0), 0),
      ),
    },
    ...players.map((player) => ({
      name: nameOf(player),
      note: player.name && player.nickname,
      href: clubPath(club.id, 'members', player.user_id),
      figures: COLUMNS.map((column) => player[column]),
    })),
  ]);

  function load(table: (typeof TABLES)[number]): Promise<Blob> {
    const params = { path: { id: club.id }, query: { table } };
    return bodyOf(api.GET('/api/v1/clubs/{id}/export', { params, parseAs: 'blob' }));
  }
</script>

<Page title={words.report.title} note={club.name}>
  {#if totals.value}
    <div class="card stack">
      <FigureTable
        label={words.report.title}
        headings={[words.report.name, ...COLUMNS.map((column) => words.report.columns[column])]}
        {rows}
      />
      <p class="soft">{words.report.note}</p>
    </div>
    <section class="card stack">
      <h2>{words.report.export}</h2>
      {#each TABLES as table (table)}
        <DownloadButton
          label={words.report.tables[table]}
          fileName="{club.name}-{table}.csv"
          load={() => load(table)}
        />
      {/each}
    </section>
  {:else}
    <LoadStatus error={totals.error} retry={() => totals.retry()} />
  {/if}
</Page>

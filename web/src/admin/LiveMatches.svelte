<script lang="ts">
  import { api } from '../api/client';
  import GameFilter from './common/GameFilter.svelte';
  import { filterValue } from './common/url-state';
  import { words } from './common/words';
  import MatchTable from './MatchTable.svelte';

  const game = $derived(filterValue('game') || undefined);
</script>

<MatchTable
  label={words.pages.matches}
  name="live-matches"
  fetchList={({ query, parseAs }) =>
    api.GET('/api/v1/admin/matches', { params: { query: { ...query, game } }, parseAs })}
>
  <GameFilter />
</MatchTable>

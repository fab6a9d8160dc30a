<script lang="ts">
  import { api } from '../api/client';
  import { filter } from './address';
  import GameFilter from './GameFilter.svelte';
  import MatchTable from './MatchTable.svelte';
  import { words } from './words';

  const game = $derived(filter('game') || undefined);
</script>

<MatchTable
  label={words.pages.matches}
  name="live-matches"
  ask={({ query, parseAs }) =>
    api.GET('/api/v1/admin/matches', { params: { query: { ...query, game } }, parseAs })}
>
  <GameFilter />
</MatchTable>

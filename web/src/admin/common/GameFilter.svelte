<script lang="ts">
  import { GAMES } from '../../games/registry';
  import Select from './Select.svelte';
  import { filterValue, setFilters } from './url-state';
  import { words } from './words';
</script>

<Select
  label={words.columns.game}
  value={filterValue('game')}
  options={[['', words.list.allGames], ...GAMES.map((game) => [game.id, game.words.name] as const)]}
  onchange={(game) => setFilters({ game })}
/>

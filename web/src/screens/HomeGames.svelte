<!-- Every game in one row, over the card of the chosen one. -->
<script lang="ts">
  import type { GameInfo } from '../api/types';
  import { stored } from '../device/storage';
  import GamePicker from '../widgets/GamePicker.svelte';
  import { offeredEntries } from '../widgets/offered-entries';
  import GameCard from './GameCard.svelte';

  let { catalogue, compact }: { catalogue: GameInfo[] | undefined; compact: boolean } = $props();

  const lastChosen = stored<string>('game');
  let chosen = $state(lastChosen.read() ?? '');

  const entry = $derived(offeredEntries().find(({ id }) => id === chosen) ?? offeredEntries()[0]);

  function choose(id: string): void {
    chosen = id;
    lastChosen.write(id);
  }
</script>

{#if entry}
  <GamePicker bind:value={() => entry.id, choose} />
  <GameCard {entry} {compact} info={catalogue?.find(({ id }) => id === entry.id)} />
{/if}

<!-- Every game in one row, over the card of the chosen one. -->
<script lang="ts">
  import type { GameInfo } from '../api/types';
  import GamePicker from '../widgets/GamePicker.svelte';
  import { chosenEntry, lastChosenGame } from '../widgets/offered-entries';
  import GameCard from './GameCard.svelte';

  let { catalogue, compact }: { catalogue: GameInfo[] | undefined; compact: boolean } = $props();

  let chosen = $state(lastChosenGame.read());

  const entry = $derived(chosenEntry(chosen));

  function choose(id: string): void {
    chosen = id;
    lastChosenGame.write(id);
  }
</script>

{#if entry}
  <GamePicker bind:value={() => entry.id, choose} />
  <GameCard {entry} {compact} info={catalogue?.find(({ id }) => id === entry.id)} />
{/if}

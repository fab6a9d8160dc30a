<!-- Every game in one row, so that none is out of sight, over the card of the chosen one. -->
<script lang="ts">
  import type { GameInfo } from '../api/types';
  import { stored } from '../app/storage';
  import { findGame, gameName, GAMES } from '../games/registry';
  import { t } from '../i18n/index.svelte';
  import Choice from '../ui/Choice.svelte';
  import GameCard from './GameCard.svelte';

  let { catalogue, compact }: { catalogue: GameInfo[] | undefined; compact: boolean } = $props();

  const lastChosen = stored<string>('game');
  let chosen = $state(lastChosen.read() ?? '');

  const entry = $derived(findGame(chosen) ?? GAMES[0]);

  function choose(id: string): void {
    chosen = id;
    lastChosen.write(id);
  }
</script>

{#if entry}
  <div>
    <Choice
      legend={t.home.games}
      hidesLegend
      values={GAMES.map(({ id }) => id)}
      label={gameName}
      bind:value={() => entry.id, choose}
    >
      {#snippet picture(id)}
        <img src={findGame(id)?.icon} alt="" width="34" height="34" />
      {/snippet}
    </Choice>
  </div>
  <GameCard {entry} {compact} info={catalogue?.find(({ id }) => id === entry.id)} />
{/if}

<style>
  div {
    --inset: var(--paper);
    margin-bottom: -6px;
  }

  div :global(.face) {
    font-size: 0.85rem;
    font-weight: 600;
  }
</style>

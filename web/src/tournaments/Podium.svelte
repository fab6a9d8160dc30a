<!-- The first three places. Its size follows the font's, so that a projector can enlarge it. -->
<script lang="ts">
  import type { Standing } from '../api/types';
  import Avatar from '../ui/Avatar.svelte';
  import { shownName } from './shown-name';
  import { podiumOf, pointsText } from './standings';
  import { words } from './words';

  const MOST_ON_A_STEP = 3;

  let { standings, showsNames }: { standings: Standing[]; showsNames: boolean } = $props();
</script>

<ol aria-label={words.podium.title}>
  {#each podiumOf(standings) as { rank, players } (rank)}
    <li class={[`place-${rank}`, { shared: players.length > 1 }]}>
      {#each players.slice(0, MOST_ON_A_STEP) as player (player.user_id)}
        <Avatar {player} size={56} />
        <bdi>{shownName(player, showsNames)}</bdi>
      {/each}
      {#if players.length > MOST_ON_A_STEP}<span>
          {words.podium.more(players.length - MOST_ON_A_STEP)}
        </span>{/if}
      <div class="step">
        <strong aria-hidden="true">{rank}</strong>
        <span class="visually-hidden">{words.place(rank)}</span>
        {words.points(pointsText(players[0]?.points ?? 0))}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    align-items: flex-end;
    justify-content: center;
    gap: 0.3em;
  }

  li {
    display: grid;
    flex: 0 1 33%;
    justify-items: center;
    font-weight: 600;
    line-height: 1.15;
    text-align: center;
    animation: pop-in 500ms;
  }

  li :global(img) {
    width: 3.6em;
    height: 3.6em;
  }

  .shared :global(img) {
    width: 2em;
    height: 2em;
  }

  bdi {
    margin-bottom: 0.3em;
  }

  .step {
    display: grid;
    place-content: center;
    width: 100%;
    height: 4em;
    border: 0.14em solid #43281a;
    border-radius: 0.8em 0.8em 0.25em 0.25em;
    background: linear-gradient(#f7cda4, #e0a068);
    color: #43281a;
  }

  strong {
    font-size: 2em;
    line-height: 1;
  }

  .place-1 .step {
    height: 6.6em;
    background: linear-gradient(#ffe878, #f5b52f);
  }

  .place-2 {
    order: -1;
  }

  .place-2 .step {
    height: 5.2em;
    background: linear-gradient(#f4f7fa, #bfc9d4);
  }
</style>

<!-- How the games between the player and a friend have ended. -->
<script lang="ts">
  import type { FriendGames } from '../api/types';
  import { words } from './words';

  let { name, score }: { name: string; score: FriendGames['score'] } = $props();

  const columns = $derived([
    [words.score.mine, score.wins],
    [words.score.draws, score.draws],
    [words.score.theirs(name), score.losses],
  ]);
</script>

<dl>
  {#each columns as [label, count], index (index)}
    <div>
      <dt class="soft">{label}</dt>
      <dd>{count}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr) minmax(0, 3fr);
    gap: 6px;
    text-align: center;
  }

  div {
    display: flex;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 4px;
    border-radius: 14px;
    background: var(--inset);
  }

  dd {
    font-size: 1.6rem;
    font-weight: 600;
    line-height: 1.1;
  }
</style>

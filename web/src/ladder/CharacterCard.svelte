<!-- Who a character is, how it plays, and the player's stars against it. -->
<script lang="ts">
  import { progress } from '../progress/progress.svelte';
  import StarRow from '../ui/StarRow.svelte';
  import { characterOf } from './characters';
  import Portrait from './Portrait.svelte';
  import { characterName, ladderOf, rungOf } from './rungs';
  import { words } from './words';

  let { game, level }: { game: string; level: string } = $props();
</script>

<div class="character">
  <Portrait {game} {level} size={76} />
  <div>
    <p class="name">
      <strong>{characterName(game, level)}</strong>
      <StarRow count={progress.stars(game, 'rung', level)} size={20} />
    </p>
    <p class="place">{words.place(rungOf(level) ?? 0, ladderOf(game).length)}</p>
    <p>{characterOf(game, level)?.style}</p>
  </div>
</div>

<style>
  .character {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 10px;
    /* Room for the longest line, so that choosing another moves nothing under the finger. */
    min-height: 7rem;
    padding: 6px 10px;
    border-radius: 16px;
    background: var(--chosen);
    font-size: 0.92rem;
    line-height: 1.2;
    text-align: start;
  }

  .name {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    font-size: 1.25rem;
  }

  .place {
    color: var(--soft-ink);
    font-size: 0.8rem;
  }
</style>

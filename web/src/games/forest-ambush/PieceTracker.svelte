<!-- One side's ten pieces, strongest first: who is gone, and whom the held piece could attack. -->
<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import { COLOURS, RANKS, type Rank, type View } from './model';
  import { FACES } from './PieceFace.svelte';
  import { selection } from './selection.svelte';
  import { attackOutcome } from './tutorial-data';
  import { words } from './words';

  let { view, seat }: { view: View; seat: number } = $props();

  const colour = $derived(COLOURS[seat]);
  const captured = $derived(RANKS.filter((rank) => view.captured.includes(`${colour}:${rank}`)));
  const label = $derived(
    captured.length > 0
      ? words.board.captured(t.common.list(captured.map((rank) => words.animals[rank])))
      : words.board.noneCaptured,
  );

  function stateOf(rank: Rank): 'captured' | 'safe' | 'prey' | '' {
    if (captured.includes(rank)) return 'captured';
    if (!selection.piece || selection.piece.colour === colour) return '';
    return attackOutcome(selection.piece.rank, rank) === 'cannot' ? 'safe' : 'prey';
  }
</script>

<div role="img" aria-label={label}>
  {#each RANKS as rank (rank)}
    <span class={stateOf(rank)}><img src={FACES[rank - 1]} alt="" width="22" height="22" /></span>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 30px));
  }

  span {
    position: relative;
    border-radius: 6px;
  }

  img {
    width: 100%;
    height: auto;
    transition: 200ms;
  }

  .captured img {
    opacity: 0.3;
    filter: grayscale(1);
  }

  .captured::after {
    --stroke: transparent 44%, var(--danger-ink) 0 56%, transparent 0;
    content: '';
    position: absolute;
    inset: 22%;
    background: linear-gradient(45deg, var(--stroke)), linear-gradient(-45deg, var(--stroke));
  }

  .safe img {
    transform: scale(0.7);
  }

  .prey {
    background: var(--amber);
    box-shadow: 0 2px 0 var(--red);
  }
</style>

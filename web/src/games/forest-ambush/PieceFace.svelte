<!-- A face-up piece, as wide as its parent. Red is round and black is square. -->
<script lang="ts" module>
  import bomb from './art/bomb.svg';
  import dog from './art/dog.svg';
  import elephant from './art/elephant.svg';
  import fox from './art/fox.svg';
  import hunter from './art/hunter.svg';
  import leopard from './art/leopard.svg';
  import lion from './art/lion.svg';
  import rat from './art/rat.svg';
  import tiger from './art/tiger.svg';
  import wolf from './art/wolf.svg';

  /** In order of rank. */
  export const FACES = [hunter, elephant, lion, tiger, leopard, wolf, dog, fox, rat, bomb];
</script>

<script lang="ts">
  import type { Piece } from './model';

  let { piece }: { piece: Piece } = $props();

  const isRed = $derived(piece.colour === 'red');
</script>

<svg viewBox="0 0 100 100" class={piece.colour} aria-hidden="true">
  <rect class="edge" x="6" y="11" width="88" height="86" rx={isRed ? 44 : 18} />
  <rect class="face" x="10" y="8" width="80" height="80" rx={isRed ? 40 : 14} />
  <image href={FACES[piece.rank - 1]} x="14" y="11" width="72" height="72" />
  <rect class="badge" x="62" y="63" width="36" height="34" rx={isRed ? 17 : 9} />
  <text x="80" y="89.5" font-size={piece.rank > 9 ? 24 : 28}>{piece.rank}</text>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    user-select: none;
    -webkit-user-select: none;
  }

  .red {
    --side: #d93a26;
    --edge: #8f2112;
    --face: #ffe9dc;
  }

  .black {
    --side: #27324a;
    --edge: #0f1524;
    --face: #dbe6f5;
  }

  .edge {
    fill: var(--edge);
  }

  .face {
    fill: var(--face);
    stroke: var(--side);
    stroke-width: 9;
  }

  .badge {
    fill: var(--side);
    stroke: #fff;
    stroke-width: 3;
  }

  text {
    fill: #fff;
    font-weight: 600;
    text-anchor: middle;
  }
</style>

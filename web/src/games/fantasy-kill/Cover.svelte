<!-- The picture on the home screen: three cards under a night sky. -->
<script lang="ts">
  import CoverCanvas from '../../ui/CoverCanvas.svelte';
  import dragon from './art/figures/dragon.svg?raw';
  import phoenix from './art/figures/phoenix.svg?raw';
  import rabbit from './art/figures/rabbit.svg?raw';
  import drop from './art/ornaments/drop.svg?raw';
  import flame from './art/ornaments/flame.svg?raw';
  import leaf from './art/ornaments/leaf.svg?raw';
  import { composePicture } from './compose-picture';
  import { PALETTES, PLAIN_PALETTE } from './palettes';

  const CARDS = [
    { figure: rabbit, ornament: leaf, palette: PALETTES.leaf, element: 'wood', turn: -13 },
    { figure: dragon, ornament: drop, palette: PALETTES.drop, element: 'water', turn: 13 },
    { figure: phoenix, ornament: flame, palette: PALETTES.flame, element: 'fire', turn: 0 },
  ] as const;
</script>

<CoverCanvas sky={['#2c2260']}>
  <path d="M0 140Q60 96 120 132T240 122T336 118V180H0Z" fill="#54409a" />
  <path
    d="M20 24h.1M44 84h.1M14 104h.1M300 18h.1M320 62h.1M296 90h.1"
    stroke="#ffe98a"
    stroke-width="4"
    stroke-linecap="round"
  />
  {#each CARDS as { palette = PLAIN_PALETTE, turn, ...parts } (turn)}
    <g transform="rotate({turn} 168 530) translate(124 80)">
      <image href={composePicture({ ...parts, palette })} width="88" height="88" />
      <rect width="88" height="88" rx="5" fill="none" stroke="#ffcf45" stroke-width="4" />
    </g>
  {/each}
</CoverCanvas>

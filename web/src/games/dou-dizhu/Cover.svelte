<!-- The picture on the home screen: a landlord and a peasant on either side of four aces. -->
<script lang="ts">
  import bear from '../../art/bear.svg';
  import frog from '../../art/frog.svg';
  import CoverCanvas from '../../ui/CoverCanvas.svelte';
  import landlord from './art/landlord.svg';
  import peasant from './art/peasant.svg';
  import { SUITS } from './suits';

  const PLAYERS = [
    { face: bear, hat: landlord, place: 'translate(16 96) rotate(-7)' },
    { face: frog, hat: peasant, place: 'translate(250 88) rotate(7)' },
  ];
</script>

<CoverCanvas sky={['#7d1f1a', '#b5381f', '#ffb95a']}>
  {#each [22, 314] as x (x)}
    <path d="M{x} 0V52" stroke="#ffc53d" stroke-width="2" />
    <rect x={x - 6} y="12" width="12" height="30" rx="2" fill="#ffc53d" />
    <ellipse cx={x} cy="27" rx="15" ry="12" fill="#f0542f" />
    <ellipse cx={x} cy="27" rx="6" ry="12" fill="#ff8a4a" />
  {/each}
  {#each PLAYERS as { face, hat, place } (face)}
    <g transform={place}>
      <image href={face} width="72" height="72" />
      <image href={hat} x="2" y="-17" width="68" height="41" />
    </g>
  {/each}
  <ellipse cx="168" cy="200" rx="230" ry="48" fill="#1c6a4c" stroke="#8a5226" stroke-width="6" />
  {#each Object.values(SUITS) as { colour, shape }, index (shape)}
    <g transform="rotate({index * 16 - 24} 168 216) translate(143 92)" fill={colour}>
      <rect width="50" height="70" rx="6" fill="#fffdf7" stroke="#43281a" stroke-width="1.5" />
      <text x="5" y="20">A</text>
      <path d={shape} transform="translate(4 25) scale(.7)" />
      <path d={shape} transform="translate(20 39) scale(1.25)" />
    </g>
  {/each}
</CoverCanvas>

<style>
  text {
    font-size: 19px;
    font-weight: 600;
  }
</style>

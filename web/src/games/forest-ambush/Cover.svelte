<!-- The picture on the home screen: animals peeping over a hedge. -->
<script lang="ts">
  import CoverCanvas from '../../ui/CoverCanvas.svelte';
  import elephant from './art/elephant.svg';
  import fox from './art/fox.svg';
  import lion from './art/lion.svg';
  import rat from './art/rat.svg';
  import tiger from './art/tiger.svg';

  const CAST = [
    { art: elephant, x: 4, y: 88, size: 78, tilt: -10 },
    { art: rat, x: 272, y: 100, size: 58, tilt: 12 },
    { art: tiger, x: 72, y: 92, size: 68, tilt: -5 },
    { art: fox, x: 204, y: 88, size: 70, tilt: 7 },
    { art: lion, x: 129, y: 76, size: 82, tilt: 0 },
  ];

  const hedge = (bumps: number, width: number): string =>
    `${`a${width * 0.62} ${width * 0.62} 0 0 1 ${width} 0`.repeat(bumps)}V190H-40Z`;
</script>

<CoverCanvas sky={['#1c6139', '#2f8a45', '#c8e56f']}>
  <path
    d="M150 0h22L96 180H40ZM200 0h12l-22 180h-44ZM238 0h18l50 180h-52Z"
    fill="#fff6b0"
    opacity=".09"
  />
  <path d="M8 0h16l4 180H0ZM308 0h18l8 180h-30Z" fill="#17502f" opacity=".7" />
  <path
    d="M0 0h70a20 20 0 0 1-26 18a22 22 0 0 1-30 20L0 44ZM336 0h-68a19 19 0 0 0 24 18a22 22 0 0 0 32 18l12 6Z"
    fill="#12452a"
  />
  <path d="M-20 146{hedge(8, 48)}" fill="#3f9f48" />
  {#each CAST as { art, x, y, size, tilt }, index (art)}
    <g style:animation-delay="{index * -700}ms">
      <image
        href={art}
        {x}
        {y}
        width={size}
        height={size}
        transform="rotate({tilt} {x + size / 2} {y + size / 2})"
      />
    </g>
  {/each}
  <path
    d="M-14 166{hedge(11, 34)}"
    fill="#58b84c"
    stroke="#1d5c30"
    stroke-width="2"
    stroke-linejoin="round"
  />
  <path
    d="M30 171h.1M96 168h.1M176 172h.1M238 168h.1M308 171h.1"
    stroke="#ffe27a"
    stroke-width="6"
    stroke-linecap="round"
  />
</CoverCanvas>

<style>
  g {
    animation: peep 3.4s ease-in-out 3;
  }

  @keyframes peep {
    50% {
      transform: translateY(6px);
    }
  }
</style>

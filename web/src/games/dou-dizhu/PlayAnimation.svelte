<!-- A bomb, a rocket or a plane crossing the table. Without its animation it is invisible. -->
<script lang="ts">
  import bomb from './art/bomb.svg';
  import burst from './art/burst.svg';
  import plane from './art/plane.svg';
  import rocket from './art/rocket.svg';
  import type { PlayAnimationName } from './table-animations.svelte';

  const PICTURES = { bomb, rocket, plane };

  let { name }: { name: PlayAnimationName } = $props();
</script>

<div class={name} data-play-animation={name}>
  <img class="flier" src={PICTURES[name]} alt="" />
  {#if name !== 'plane'}<img class="burst" src={burst} alt="" />{/if}
</div>

<style>
  div {
    position: absolute;
    z-index: 4;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    overflow: hidden;
    border-radius: inherit;
    pointer-events: none;
  }

  img {
    grid-area: 1 / 1;
    height: calc(34 * var(--cqmin));
    opacity: 0;
  }

  .burst {
    height: calc(80 * var(--cqmin));
    animation: burst 650ms 350ms ease-out;
  }

  .bomb .flier {
    animation: fall 380ms ease-in;
  }

  .rocket .flier {
    height: calc(56 * var(--cqmin));
    animation: launch 850ms ease-in;
  }

  .rocket .burst {
    position: relative;
    top: calc(-24 * var(--cqh));
    animation-delay: 780ms;
  }

  .plane .flier {
    animation: fly 1400ms linear;
  }

  @keyframes fall {
    from {
      opacity: 1;
      transform: translateY(calc(-65 * var(--cqh))) rotate(-70deg);
    }
    to {
      opacity: 1;
    }
  }

  @keyframes burst {
    from {
      opacity: 1;
      transform: scale(0.2);
    }
    55% {
      opacity: 1;
      transform: scale(1);
    }
    to {
      transform: scale(1.2) rotate(10deg);
    }
  }

  @keyframes launch {
    from {
      opacity: 1;
      transform: translateY(calc(55 * var(--cqh)));
    }
    to {
      opacity: 1;
      transform: translateY(calc(-50 * var(--cqh)));
    }
  }

  @keyframes fly {
    from {
      opacity: 1;
      transform: translate(calc(-50 * var(--cqw) - 50%), calc(4 * var(--cqh))) rotate(-2deg);
    }
    to {
      opacity: 1;
      transform: translate(calc(50 * var(--cqw) + 50%), calc(-26 * var(--cqh))) rotate(-14deg);
    }
  }
</style>

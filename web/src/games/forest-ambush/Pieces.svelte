<script lang="ts">
  import { settings } from '../../device/settings.svelte';
  import bush from './art/bush.svg';
  import { offset, positionOf } from './geometry';
  import { readPiece, type View } from './model';
  import type { MoveAnimations } from './move-animations.svelte';
  import type { PieceDrag } from './piece-drag';
  import PieceFace from './PieceFace.svelte';

  interface Props {
    view: View;
    animations: MoveAnimations;
    selected: string | null;
    carried: PieceDrag['piece'];
    shaken: string | null;
  }

  let { view, animations, selected, carried, shaken }: Props = $props();
</script>

<!-- Keyed by point and piece together: whatever arrives is a new element, and animates in. -->
{#each Object.entries(view.board) as [point, name] (`${point} ${name}`)}
  {const piece = $derived(readPiece(name))}
  {const animation = $derived(animations.endingAt(point))}
  {const journey = $derived(
    animation?.from && !animation.dragged ? offset(animation.from, point) : null,
  )}
  {const lifted = $derived(carried?.from === point ? carried : null)}
  {const { x, y } = $derived(lifted ?? positionOf(point))}
  <div
    class={['piece', { above: animation || lifted }]}
    style:transform="translate({x * 100}%, {y * 100}%)"
    style:--from-x={journey?.x}
    style:--from-y={journey?.y}
  >
    <div data-arrives={journey ? settings.moveEffect : undefined}>
      <div
        class={[
          'body',
          {
            revealed: animation?.kind === 'flip',
            selected: point === selected,
            carried: lifted && !lifted.landed,
            shaken: point === shaken,
          },
        ]}
      >
        {#if piece && view.face_down?.includes(point)}
          <img src={bush} alt="" />
          <div class="peeking"><PieceFace {piece} /></div>
        {:else if piece}
          <PieceFace {piece} />
        {:else}
          <img src={bush} alt="" class={{ mirrored: (x * 3 + y * y) % 4 < 2 }} />
        {/if}
      </div>
    </div>
  </div>
{/each}

<style>
  .piece {
    position: absolute;
    width: 20%;
    height: 20%;
  }

  .above {
    z-index: 1;
  }

  .body {
    --scale: 1;
    padding: 4%;
    transition: transform 120ms;
  }

  img {
    width: 100%;
  }

  .peeking {
    position: absolute;
    inset: 24% 18% 12%;
  }

  .mirrored {
    transform: scaleX(-1);
  }

  .selected {
    --scale: 1.12;
    transform: scale(var(--scale));
    filter: drop-shadow(0 0 calc(0.5 * var(--cqmin)) #fff) drop-shadow(0 0 var(--cqmin) #ffe04a);
  }

  .carried {
    --scale: 1.35;
    transform: scale(var(--scale));
  }

  .revealed {
    animation: reveal 480ms ease-out;
  }

  .shaken {
    animation: shake 400ms;
  }

  @keyframes reveal {
    from {
      transform: scale(0, 0.6);
    }
    60% {
      transform: scale(1.25) translateY(-8%);
    }
  }

  @keyframes shake {
    20%,
    60% {
      transform: scale(var(--scale)) translateX(-7%) rotate(-6deg);
    }
    40%,
    80% {
      transform: scale(var(--scale)) translateX(7%) rotate(6deg);
    }
  }
</style>

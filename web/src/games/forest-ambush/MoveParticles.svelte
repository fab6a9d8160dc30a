<!-- What flies about during a move: leaves, captured pieces, a blast and the points won. -->
<script lang="ts">
  import { settings } from '../../device/settings.svelte';
  import blast from './art/blast.svg';
  import { offset } from './geometry';
  import { readPiece } from './model';
  import type { MoveAnimation } from './move-animations.svelte';
  import PieceFace from './PieceFace.svelte';

  const BITS = 8;

  let { animation }: { animation: MoveAnimation } = $props();

  const at = $derived(offset(animation.to ?? ''));
</script>

<div
  class="spot"
  data-move={animation.kind}
  style:transform="translate({at.x}, {at.y})"
  aria-hidden="true"
>
  {#each animation.removed as { point, piece: name, points }, index (name)}
    {const piece = $derived(readPiece(name))}
    {const journey = $derived(
      point !== animation.to && !animation.dragged ? offset(point, animation.to) : null,
    )}
    <div
      class="fill"
      data-arrives={journey ? settings.moveEffect : undefined}
      style:--from-x={journey?.x}
      style:--from-y={journey?.y}
    >
      <div class="fill captured" style:--way={index === 0 ? 1 : -1}>
        {#if piece}<PieceFace {piece} />{/if}
      </div>
    </div>
    <!-- In the colour of the side that wins them. -->
    <strong class={{ 'for-red': piece?.colour === 'black' }} style:--row={index}>+{points}</strong>
  {/each}
  {#if animation.kind === 'explosion'}<img class="fill" src={blast} alt="" />{/if}
  {#if animation.kind !== 'step'}
    {#each { length: BITS }, bit (bit)}<i style:--angle="{(bit * 360) / BITS + 20}deg"></i>{/each}
  {/if}
</div>

<style>
  .spot {
    --impact: 280ms;
    position: absolute;
    z-index: 2;
    width: 20%;
    height: 20%;
    pointer-events: none;
  }

  .fill {
    position: absolute;
    inset: 0;
    width: 100%;
  }

  /* All of these rest unseen, so that without motion only the points show. */
  .captured,
  img,
  i {
    opacity: 0;
  }

  .captured {
    padding: 4%;
    animation: knocked-out 520ms var(--impact) ease-out backwards;
  }

  img {
    animation: blast 650ms var(--impact) ease-out;
  }

  i {
    position: absolute;
    inset: 40%;
    border-radius: 0 80%;
    background: #ffd84a;
    transform: rotate(var(--angle)) translateY(0) rotate(0);
    animation: scatter 600ms var(--impact) ease-out;
  }

  [data-move='flip'] i {
    background: #2f9440;
    animation-delay: 0s;
  }

  strong {
    position: absolute;
    z-index: 1;
    top: calc(var(--row) * 46% - 18%);
    left: 50%;
    padding: 0 calc(1.8 * var(--cqmin));
    border: calc(0.6 * var(--cqmin)) solid #fff;
    border-radius: calc(2 * var(--cqmin));
    background: #27324a;
    color: #fff;
    font-size: calc(6 * var(--cqmin));
    white-space: nowrap;
    transform: translateX(-50%);
    animation: float-up 1400ms var(--impact) ease-out both;
  }

  .for-red {
    border-radius: calc(5 * var(--cqmin));
    background: #c93a20;
  }

  @keyframes knocked-out {
    from {
      opacity: 1;
    }
    60% {
      opacity: 1;
    }
    to {
      transform: translate(calc(var(--way) * 55%), -45%) rotate(calc(var(--way) * 160deg))
        scale(0.2);
    }
  }

  @keyframes blast {
    from {
      opacity: 1;
      transform: scale(0.3);
    }
    55% {
      opacity: 1;
    }
    to {
      transform: scale(2.3) rotate(25deg);
    }
  }

  @keyframes scatter {
    from,
    60% {
      opacity: 1;
    }
    to {
      transform: rotate(var(--angle)) translateY(-400%) rotate(200deg);
    }
  }

  @keyframes float-up {
    from {
      opacity: 0;
      transform: translate(-50%, 60%) scale(0.5);
    }
    15%,
    80% {
      opacity: 1;
    }
    to {
      opacity: 0;
      transform: translate(-50%, -90%);
    }
  }
</style>

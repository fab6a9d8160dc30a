<!-- A player at the table, `--figure` tall: their own face, dressed for their role. -->
<script lang="ts">
  import type { Match } from '../../api/types';
  import Portrait from '../../ladder/Portrait.svelte';
  import Avatar from '../../ui/Avatar.svelte';
  import Costume from './Costume.svelte';
  import DoubledMark from './DoubledMark.svelte';
  import type { View } from './model';
  import { LOOKS, roleOf } from './roles';

  /** The style scales the face with the figure. */
  const FACE_SIZE = 64;

  let { match, view, seat }: { match: Match; view: View; seat: number } = $props();

  const role = $derived(roleOf(seat, view.landlord));
  const player = $derived(match.seats[seat]);
  const winners = $derived(match.result?.winners ?? []);
  const hasWon = $derived(winners.includes(seat));
</script>

<div
  class={[
    'figure',
    { turn: match.turn === seat, won: hasWon, lost: winners.length > 0 && !hasWon },
  ]}
>
  {#key role}
    <div class="body">
      <Costume {role} {seat} cards={view.counts[seat] ?? 0} />
      <div class="head">
        {#if player?.bot}
          <Portrait game={match.game} level={player.bot} size={FACE_SIZE} />
        {:else}
          <Avatar player={player ?? {}} size={FACE_SIZE} />
        {/if}
        {#if LOOKS[role].hat}<img class={['hat', role]} src={LOOKS[role].hat} alt="" />{/if}
      </div>
    </div>
  {/key}
  {#if view.doubled?.[seat]}<div class="mark"><DoubledMark /></div>{/if}
</div>

<style>
  .figure {
    position: relative;
    flex: none;
    width: calc(var(--figure) * 100 / 116);
    height: var(--figure);
    pointer-events: none;
  }

  .turn::before {
    content: '';
    position: absolute;
    inset: -4% -16% 0;
    background: radial-gradient(closest-side, #ffe27ae6 55%, #ffe27a00);
  }

  .body {
    position: relative;
    animation: pop-in 400ms;
  }

  .won {
    animation: bob 450ms 4;
  }

  .head {
    position: absolute;
    top: 11%;
    left: 14%;
    width: 72%;
    transform-origin: 50% 90%;
    transition: transform 300ms;
  }

  .turn .head {
    transform: rotate(-5deg);
  }

  .lost .head {
    transform: translateY(7%) rotate(14deg);
  }

  .head > :global(img) {
    display: block;
    width: 100%;
    height: auto;
  }

  .head > .hat {
    position: absolute;
    top: -21%;
    left: 3%;
    width: 94%;
  }

  .head > .peasant {
    top: -32%;
    left: -8%;
    width: 116%;
  }

  .mark {
    position: absolute;
    z-index: 3;
    top: 0;
    left: -4px;
    font-size: var(--small-print);
  }
</style>

<!-- A player's face, framed in the colour and shape of their side. -->
<script lang="ts">
  import type { Match } from '../api/types';
  import Portrait from '../ladder/Portrait.svelte';
  import Avatar from '../ui/Avatar.svelte';
  import type { Game } from './game';
  import { sideOf } from './seats';

  interface Props {
    game: Game;
    match: Match;
    seat: number;
    size?: number;
  }

  let { game, match, seat, size = 46 }: Props = $props();

  const side = $derived(sideOf(game, match, seat));
  const player = $derived(match.seats[seat]);
</script>

<span class={side.shape} style:border-color={side.colour} style:--size="{size}px">
  {#if player?.bot}
    <Portrait game={match.game} level={player.bot} size={Math.round(size * 0.78)} />
  {:else}
    <Avatar player={player ?? {}} size={Math.round(size * 0.74)} />
  {/if}
  {#if side.hat}<img class="hat" src={side.hat} alt="" />{/if}
</span>

<style>
  span {
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: var(--size);
    height: var(--size);
    border: calc(var(--size) / 11) solid;
    background: #fff6e2;
    box-shadow: 0 0 0 1.5px #fff6e2;
  }

  .hat {
    position: absolute;
    top: -48%;
    left: -14%;
    width: 128%;
    animation: pop-in 400ms;
  }

  .round {
    border-radius: 50%;
  }

  .square {
    border-radius: 22%;
  }
</style>

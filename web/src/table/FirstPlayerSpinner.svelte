<!-- Shows the server's choice of who starts, as an arrow that spins and stops at them. -->
<script lang="ts" module>
  import type { Match } from '../api/types';
  import { stored } from '../device/storage';

  const lastSpun = stored<string>('spun', 'tab');

  /** Once, and only before this player has moved: a quick opponent may have already. */
  export function isSpinDue(match: Match): boolean {
    const isOpening = match.seq === 0 || (match.seq === 1 && match.first !== match.you);
    return match.status === 'playing' && isOpening && lastSpun.read() !== match.id;
  }
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import { playSound } from '../audio/output.svelte';
  import { SOUNDS } from '../audio/sounds';
  import { tableWords } from '../i18n/table-words';
  import type { Game } from '../match/game';
  import { ownSeat, seatName } from '../match/seats';
  import SideBadge from '../match/SideBadge.svelte';
  import BoardOverlay from './BoardOverlay.svelte';

  const SPIN_MS = 1_600;
  const ANNOUNCE_MS = 1_300;

  let { game, match, ondone }: { game: Game; match: Match; ondone: () => void } = $props();

  let stopped = $state(false);
  let wheelWidth = $state(0);

  const first = $derived(match.first ?? 0);
  const share = $derived(360 / match.seats.length);
  /** Clockwise from the top, with this player's slice at the bottom as at the table. */
  const angleOf = (seat: number): number => 180 + (seat - (ownSeat(match) ?? 0)) * share;
  const slices = $derived(
    match.seats.map((_, seat) => `${game.side(seat).colour} 0 ${(seat + 1) * share}deg`).join(),
  );
  const verdict = $derived(
    first === ownSeat(match)
      ? tableWords.youStart
      : tableWords.starts(seatName(game, match, first)),
  );

  onMount(() => {
    lastSpun.write(match.id);
    const spinMs = prefersReducedMotion.current ? 0 : SPIN_MS;
    if (spinMs > 0) playSound(SOUNDS.spin);
    const stop = (): void => {
      stopped = true;
      playSound(SOUNDS.chosen);
    };
    const timers = [setTimeout(stop, spinMs), setTimeout(ondone, spinMs + ANNOUNCE_MS)];
    return () => timers.forEach(clearTimeout);
  });
</script>

<BoardOverlay>
  <div
    class="wheel"
    bind:clientWidth={wheelWidth}
    style:background="conic-gradient(from {angleOf(0) - share / 2}deg, {slices})"
  >
    {#each match.seats.keys() as seat (seat)}
      <div class="face" style:--angle="{angleOf(seat)}deg">
        <SideBadge {game} {match} {seat} size={wheelWidth * 0.23} />
      </div>
    {/each}
    <svg
      viewBox="-50 -50 100 100"
      aria-hidden="true"
      style:transform="rotate({angleOf(first)}deg)"
      style:animation-duration="{SPIN_MS}ms"
    >
      <path d="M0-23L11-5H5V14H-5V-5H-11Z" />
      <circle r="3" cy="3" />
    </svg>
  </div>
  <p aria-live="polite">{stopped ? verdict : tableWords.whoStarts}</p>
  <button data-once aria-label={tableWords.skip} onclick={ondone}></button>
</BoardOverlay>

<style>
  .wheel {
    position: relative;
    display: grid;
    place-items: center;
    width: calc(72 * var(--cqmin));
    height: calc(72 * var(--cqmin));
    border: calc(2.4 * var(--cqmin)) solid var(--amber);
    border-radius: 50%;
    outline: calc(1.2 * var(--cqmin)) dotted #fff6e2;
    outline-offset: calc(-1.8 * var(--cqmin));
    box-shadow:
      0 calc(1.4 * var(--cqmin)) 0 var(--amber-edge),
      inset 0 0 calc(7 * var(--cqmin)) #0007;
  }

  .face {
    position: absolute;
    transform: rotate(var(--angle)) translateY(calc(-23.5 * var(--cqmin)))
      rotate(calc(-1 * var(--angle)));
  }

  svg {
    position: absolute;
    width: 100%;
    fill: var(--amber);
    stroke: #43281a;
    stroke-width: 1.6;
    stroke-linejoin: round;
    animation: spin cubic-bezier(0.15, 0.6, 0.25, 1);
  }

  circle {
    fill: #fff6e2;
  }

  button {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  @keyframes spin {
    from {
      transform: rotate(-1350deg);
    }
  }
</style>

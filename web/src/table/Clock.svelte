<script lang="ts">
  import { playSound } from '../audio/output.svelte';
  import { SOUNDS } from '../audio/sounds';
  import { timeLeftText } from '../i18n/duration';
  import { t } from '../i18n/index.svelte';
  import { tableWords } from '../i18n/table-words';
  import { formatClock } from '../match/time';
  import Icon from '../ui/Icon.svelte';

  const URGENT_SECONDS = 5;
  /** With more time than this, seconds that run would only hurry the player. */
  const COUNTDOWN_SECONDS = 3 * 3600;
  const REDRAW_MS = 200;

  interface Props {
    /** Milliseconds that were left at `since`. */
    remaining: number;
    /** A reading of `performance.now()`. Without one, the clock stands still. */
    since: number | undefined;
    /** The milliseconds left at which the clock first warns. */
    low: number;
    audible: boolean;
  }

  let { remaining, since, low, audible }: Props = $props();

  let now = $state(performance.now());

  const running = $derived(since !== undefined);
  const left = $derived(remaining - Math.max(now - (since ?? now), 0));
  const seconds = $derived(Math.max(Math.ceil(left / 1000), 0));
  const urgent = $derived(running && seconds <= URGENT_SECONDS);
  const isLow = $derived(low > 0 && left <= low);
  const warns = $derived(isLow && running && audible);
  const face = $derived(seconds > COUNTDOWN_SECONDS ? timeLeftText(t, seconds) : formatClock(left));

  $effect(() => {
    if (!running) return;
    const timer = setInterval(() => (now = performance.now()), REDRAW_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (urgent && audible && seconds > 0) playSound(SOUNDS.tick);
  });

  // Once, and not at every turn of a player who lives on the increment.
  let hasWarned = false;
  $effect(() => {
    if (warns && !hasWarned) playSound(SOUNDS.lowTime);
    hasWarned = isLow && (hasWarned || warns);
  });
</script>

<span role="timer" aria-label={tableWords.timeLeft} class={{ still: !running, low: isLow, urgent }}>
  <Icon name={urgent || isLow ? 'alert' : 'clock'} size={14} />{face}
</span>

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
    gap: 3px;
    min-width: 58px;
    margin-inline-start: auto;
    padding: 0 6px;
    border-radius: 10px;
    background: var(--green);
    color: #fff;
    font-size: 0.92rem;
    white-space: nowrap;
  }

  .low {
    background: var(--red);
  }

  .still {
    background: var(--inset);
    color: var(--ink);
  }

  .still.low {
    background: var(--danger-paper);
    color: var(--danger-ink);
  }

  .urgent {
    background: var(--red);
    animation: pop-in 1s infinite;
  }
</style>

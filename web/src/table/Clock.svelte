<script lang="ts">
  import { playSound } from '../audio/output.svelte';
  import { SOUNDS } from '../audio/sounds';
  import { t } from '../i18n/index.svelte';
  import { formatClock } from '../match/time';
  import Icon from '../ui/Icon.svelte';

  const URGENT_SECONDS = 5;
  const REDRAW_MS = 200;

  interface Props {
    /** Milliseconds that were left at `since`, a reading of `performance.now()`. */
    remaining: number;
    since: number;
    running: boolean;
    audible: boolean;
  }

  let { remaining, since, running, audible }: Props = $props();

  let now = $state(performance.now());

  const left = $derived(running ? remaining - Math.max(now - since, 0) : remaining);
  const seconds = $derived(Math.max(Math.ceil(left / 1000), 0));
  const urgent = $derived(running && seconds <= URGENT_SECONDS);

  $effect(() => {
    const timer = setInterval(() => (now = performance.now()), REDRAW_MS);
    return () => clearInterval(timer);
  });

  $effect(() => {
    if (urgent && audible && seconds > 0) playSound(SOUNDS.tick);
  });
</script>

<span role="timer" aria-label={t.table.timeLeft} class={{ urgent }}>
  <Icon name={urgent ? 'alert' : 'clock'} size={14} />{formatClock(left)}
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
  }

  .urgent {
    background: var(--red);
    animation: pop-in 1s infinite;
  }
</style>

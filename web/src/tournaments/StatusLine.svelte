<!-- Where a tournament stands. Its times count down between two answers. -->
<script lang="ts">
  import type { Tournament } from '../api/types';
  import { formatClock } from '../match/time';
  import { stageText } from './status-text';
  import { words } from './words';

  const TICK_MS = 500;

  let { tournament }: { tournament: Tournament } = $props();

  let elapsed = $state(0);

  const isRunning = $derived(tournament.status === 'running' && !tournament.paused);
  const text = $derived.by(() => {
    const { round, rounds, last_round, remaining_ms, next_round_ms } = tournament;
    if (!isRunning) return stageText(tournament);
    if (remaining_ms !== null) return words.status.left(countdown(remaining_ms));
    if (next_round_ms !== null) return words.status.nextRound(round + 1, countdown(next_round_ms));
    return words.status.round(Math.max(round, 1), last_round ?? rounds ?? round);
  });

  $effect(() => {
    void tournament;
    elapsed = 0;
    if (!isRunning) return;
    const receivedAt = performance.now();
    const timer = setInterval(() => (elapsed = performance.now() - receivedAt), TICK_MS);
    return () => clearInterval(timer);
  });

  function countdown(milliseconds: number): string {
    return formatClock(milliseconds - elapsed);
  }
</script>

{text}

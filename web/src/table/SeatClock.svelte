<!-- A seat's clock: the time for its turn, or between turns what is left of its bank. -->
<script lang="ts">
  import type { Match } from '../api/types';
  import { lowTimeMs } from '../match/clocks';
  import Clock from './Clock.svelte';

  interface Props {
    match: Match;
    seat: number;
    hasTurn: boolean;
    /** Is missing in a replay, whose clocks stand still. */
    receivedAt?: number;
  }

  let { match, seat, hasTurn, receivedAt }: Props = $props();

  const isCounting = $derived(hasTurn && receivedAt !== undefined);
  // A bot never runs out of time.
  const bank = $derived(match.seats[seat]?.bot ? undefined : match.seats[seat]?.bank_ms);
  const remaining = $derived(isCounting ? match.remaining_ms : bank);
</script>

{#if typeof remaining === 'number'}
  <Clock
    {remaining}
    since={isCounting && match.status === 'playing' ? receivedAt : undefined}
    low={lowTimeMs(match)}
    audible={match.you === seat}
  />
{/if}

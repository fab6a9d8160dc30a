<!-- The clock of the seat to act, if the match has one. -->
<script lang="ts">
  import type { Match } from '../api/types';
  import Clock from './Clock.svelte';

  let { match, receivedAt }: { match: Match; receivedAt: number } = $props();
</script>

{#if match.remaining_ms !== null}
  <Clock
    remaining={match.remaining_ms}
    since={receivedAt}
    running={match.status === 'playing'}
    audible={match.you === match.turn}
  />
{/if}

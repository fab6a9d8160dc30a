<!-- A seat's timeouts, in a game where they add up to a loss. -->
<script lang="ts">
  import type { Match } from '../api/types';
  import { tableWords } from '../i18n/table-words';
  import Icon from '../ui/Icon.svelte';

  let { match, seat, limit }: { match: Match; seat: number; limit?: number } = $props();

  const count = $derived(match.seats[seat]?.timeouts);
</script>

{#if count && limit}
  <span class="tag warning" role="img" aria-label={tableWords.timeouts(count)}>
    <Icon name="hourglass" size={12} />{count}/{limit}
  </span>
{/if}

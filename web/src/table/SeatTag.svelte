<!-- The one thing most worth knowing about who is at a seat. -->
<script lang="ts">
  import type { Match } from '../api/types';
  import { t } from '../i18n/index.svelte';
  import { tableWords } from '../i18n/table-words';
  import { characterName } from '../ladder/rungs';
  import { isByTheDay } from '../match/clocks';
  import { levelName, ownSeat } from '../match/seats';

  let { match, seat }: { match: Match; seat: number } = $props();

  const player = $derived(match.seats[seat]);
  const isLive = $derived(!match.result);
</script>

{#if characterName(match.game, player?.bot)}
  <span class="tag">{t.common.computer}</span>
{:else if player?.bot}
  <span class="tag">{levelName(player.bot)}</span>
{:else if player?.resigned}
  <span class="tag warning">{tableWords.resigned}</span>
{:else if player?.autoplay && isLive}
  <span class="tag warning">{tableWords.autoplay}</span>
{:else if ownSeat(match) === seat}
  <span class="tag">{t.common.you}</span>
{:else if !player?.connected && !match.rematch && !isByTheDay(match)}
  <span class="tag warning">{tableWords.away}</span>
{/if}

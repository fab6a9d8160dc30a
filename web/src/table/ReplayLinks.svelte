<!-- The ways from a result to the match's replay. -->
<script lang="ts">
  import type { Match } from '../api/types';
  import { replayPath } from '../app/routes';
  import { t } from '../i18n/index.svelte';

  /** With room for one link only, a player gets the review, which has the replay in it. */
  let { match, onlyOne = false }: { match: Match; onlyOne?: boolean } = $props();

  const isPlayer = $derived(match.you !== null);
</script>

{#if match.result?.reason !== 'aborted'}
  {#if !isPlayer || !onlyOne}
    <a class="button" href={replayPath(match.id)}>{t.result.replay}</a>
  {/if}
  {#if isPlayer}
    <a class="button" href="{replayPath(match.id)}?review=true">{t.result.review}</a>
  {/if}
{/if}

<!-- A player's rating and, if it is given, what the match did to it. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { formatSigned } from '../match/points';

  let { rating, change = null }: { rating: number; change?: number | null } = $props();
</script>

<span class="rating">
  <span class="visually-hidden">{t.record.rating}</span>
  {rating}
  {#if change !== null}
    <span class={['tag', change < 0 ? 'warning' : 'good']}>{formatSigned(change)}</span>
  {/if}
</span>

<style>
  .rating {
    position: relative;
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 4px;
    font-size: var(--rating-size, 0.78rem);
    font-weight: 500;
    white-space: nowrap;
  }

  .tag {
    font-size: inherit;
  }
</style>

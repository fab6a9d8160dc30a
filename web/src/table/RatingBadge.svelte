<!-- A player's rating and, if it is given, what the match did to it. -->
<script lang="ts">
  import { t } from '../i18n/index.svelte';
  import { formatSigned } from '../match/points';

  interface Props {
    rating: number;
    provisional?: boolean;
    change?: number | null;
  }

  let { rating, provisional = false, change = null }: Props = $props();
</script>

<span class="rating">
  <span class="visually-hidden">{t.record.rating}</span>
  <span>
    {rating}{#if provisional}<span aria-hidden="true">?</span>{/if}
  </span>
  {#if provisional}<span class="visually-hidden">{t.record.provisional}</span>{/if}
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

<!-- Overlapping cards, each as wide as `--card`, in as many rows as they need. -->
<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import CardFace from './CardFace.svelte';
  import { cardName } from './descriptions';
  import type { Card } from './model';

  let { cards, label }: { cards: readonly Card[]; label?: string } = $props();

  const names = $derived(t.common.list(cards.map(cardName)));
</script>

<div class="fan" role="img" aria-label={label ? `${label}: ${names}` : names}>
  {#each cards as card (card)}<span><CardFace {card} /></span>{/each}
</div>

<style>
  div {
    --step: calc(var(--card) * var(--spread, 0.42));
    --row: calc(var(--card) * 0.74);
    display: flex;
    flex-wrap: wrap;
    width: fit-content;
    padding: 0 calc(var(--card) - var(--step)) calc(var(--card) * 76 / 56 - var(--row)) 0;
  }

  span {
    width: var(--step);
    height: var(--row);
  }
</style>

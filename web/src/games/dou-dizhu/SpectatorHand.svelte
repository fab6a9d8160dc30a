<!-- The near seat's cards as a spectator sees them: face down until the end. -->
<script lang="ts">
  import CardFace from './CardFace.svelte';
  import CardRow from './CardRow.svelte';
  import type { View } from './model';

  let { view, seat }: { view: View; seat: number } = $props();

  const revealed = $derived(view.hands?.[seat] ?? []);
</script>

<div style:--count={revealed.length}>
  {#if revealed.length > 0}
    <CardRow cards={[...revealed].reverse()} />
  {:else}
    {#each { length: view.counts[seat] ?? 0 }, index (index)}<span><CardFace /></span>{/each}
  {/if}
</div>

<style>
  div {
    --card: min(var(--hand-card), (100 * var(--cqw) - 16px) / (0.6 + var(--spread) * var(--count)));
    --spread: 0.38;
    display: flex;
    align-items: center;
    justify-content: center;
    height: 100%;
  }

  span:not(:last-child) {
    width: calc(var(--card) * 0.24);
  }
</style>

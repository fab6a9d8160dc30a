<!-- The three cards, each as wide as `--card`, and face down until the landlord takes them. -->
<script lang="ts">
  import CardFace from './CardFace.svelte';
  import CardRow from './CardRow.svelte';
  import type { Card } from './model';
  import { words } from './words';

  let { cards }: { cards: Card[] | null } = $props();
</script>

{#if cards}
  <div class="shown"><CardRow cards={[...cards].reverse()} label={words.table.kitty} /></div>
{:else}
  <div class="hidden" role="img" aria-label={words.table.hiddenKitty}>
    <CardFace /><CardFace /><CardFace />
  </div>
{/if}

<style>
  .shown {
    --spread: 1.08;
    margin-inline-end: calc(var(--card) * -0.08);
    animation: turn-over 400ms;
  }

  .shown :global(.fan) {
    flex-wrap: nowrap;
  }

  .hidden {
    display: flex;
    gap: calc(var(--card) * 0.08);
  }

  @keyframes turn-over {
    from {
      transform: scaleY(0);
    }
  }
</style>

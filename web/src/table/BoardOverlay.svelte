<!-- Covers the board. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    position: absolute;
    z-index: 5;
    inset: 0;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    justify-items: center;
    gap: calc(3 * var(--cqmin));
    padding: calc(3 * var(--cqmin));
    border-radius: calc(7 * var(--cqmin));
    background: #143526e0;
    color: #fff;
    font-size: clamp(1.1rem, 6.5 * var(--cqmin), 2rem);
    font-weight: 600;
    text-align: center;
  }
</style>

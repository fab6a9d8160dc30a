<!-- The canvas of a game's cover, under a sky that runs from top to bottom through these colours. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { sky, children }: { sky: string[]; children: Snippet } = $props();

  const id = $props.id();
</script>

<svg viewBox="0 0 336 180" aria-hidden="true">
  <linearGradient {id} x2="0" y2="1">
    {#each sky as colour, index (index)}
      <stop offset={index / Math.max(sky.length - 1, 1)} stop-color={colour} />
    {/each}
  </linearGradient>
  <rect width="336" height="180" fill="url(#{id})" />
  {@render children()}
</svg>

<style>
  svg {
    display: block;
  }
</style>

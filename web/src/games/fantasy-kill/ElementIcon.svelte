<svelte:options namespace="svg" />

<script lang="ts">
  import { ELEMENT_ICONS } from './appearance';
  import type { Element } from './model';

  /** Without a size it is a shape for a larger drawing, 22 units across. */
  let { element, size }: { element: Element; size?: number | string } = $props();
</script>

{#snippet sign()}
  <circle r="10.3" fill={ELEMENT_ICONS[element].colour} stroke="#fff" stroke-width="1.4" />
  <path d={ELEMENT_ICONS[element].sign} fill="#fff" transform="scale(.88)" />
{/snippet}

{#if size}
  <svg viewBox="-11 -11 22 22" width={size} height={size} aria-hidden="true">{@render sign()}</svg>
{:else}
  {@render sign()}
{/if}

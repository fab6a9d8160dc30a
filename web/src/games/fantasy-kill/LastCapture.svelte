<!-- The working of the latest move that took anything. It stays until another does. -->
<script lang="ts">
  import { words } from './words';
  import type { Working } from './working';
  import WorkingItem from './WorkingItem.svelte';

  let { workings }: { workings: readonly Working[] } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard must be able to scroll it.) -->
<div role="group" aria-label={words.table.lastCapture} tabindex="0">
  {#each workings as working (working.rule)}
    <WorkingItem {...working} />
  {:else}
    <p>{words.table.howToCapture}</p>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-direction: var(--workings-direction, row);
    gap: 3px;
    height: 100%;
    padding: 3px;
    overflow: auto;
    border-radius: 12px;
    background: #0003;
  }

  /* Unlike `justify-content`, these leave the start in reach when there is too much to show. */
  div::before,
  div::after {
    content: '';
    flex: 1;
    margin: -1.5px;
  }

  p {
    align-self: center;
    padding: 3px;
    color: #ddd6f7;
    font-size: 0.85em;
    line-height: 1.2;
    overflow-wrap: normal;
  }
</style>

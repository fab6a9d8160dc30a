<!-- What a seat says, pointing at it. Something else must tell a screen reader. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { id, isNear, children }: { id: string; isNear: boolean; children: Snippet } = $props();
</script>

<span class={['bubble', { near: isNear }]} aria-hidden="true" data-phrase={id}>
  {@render children()}
</span>

<style>
  .bubble {
    position: absolute;
    z-index: 6;
    top: calc(100% + 7px);
    left: 6px;
    max-width: calc(100% - 6px);
    padding: 5px 10px;
    border: 2px solid #43281a;
    border-radius: 14px;
    background: #fff;
    color: #43281a;
    font-weight: 600;
    line-height: 1.2;
    pointer-events: none;
    animation: pop-in 240ms;
  }

  .bubble::before {
    content: '';
    position: absolute;
    top: -7.5px;
    left: 14px;
    width: 12px;
    height: 12px;
    border: inherit;
    border-width: 2px 0 0 2px;
    background: inherit;
    transform: rotate(45deg);
  }

  .near {
    inset-block: auto calc(100% + 7px);
  }

  .near::before {
    inset-block: auto -7.5px;
    transform: rotate(225deg);
  }
</style>

<!-- The multiplier, and the kitty once plays have taken its place in the middle. -->
<script lang="ts">
  import Kitty from './Kitty.svelte';
  import type { View } from './model';
  import { hasPlayBegun } from './trick';
  import { words } from './words';

  let { view }: { view: View } = $props();
</script>

<div class="stakes">
  {#if hasPlayBegun(view.history)}<Kitty cards={view.kitty} />{/if}
  <p>
    {words.table.multiplier}
    {#key view.multiplier}<strong>{view.multiplier ? `×${view.multiplier}` : '–'}</strong>{/key}
  </p>
</div>

<style>
  .stakes {
    --card: var(--kitty-card);
    position: relative;
    z-index: 2;
    display: flex;
    grid-area: stakes;
    align-items: center;
    gap: 7px;
    place-self: flex-start center;
    height: calc(var(--card) * 76 / 56);
    white-space: nowrap;
  }

  p {
    display: flex;
    align-items: center;
    gap: 3px;
    margin-inline-start: auto;
    padding: 1px 7px;
    border-radius: 1.2em;
    background: #0b2f22;
    font-size: calc(var(--small-print) * 0.9);
  }

  strong {
    min-width: 1.1em;
    color: var(--amber);
    font-size: 1.5em;
    text-align: center;
    animation: swell 500ms;
  }

  @keyframes swell {
    40% {
      transform: scale(1.7);
    }
  }
</style>

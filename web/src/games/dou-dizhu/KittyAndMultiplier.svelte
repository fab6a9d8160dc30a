<!-- The kitty and the multiplier. -->
<script lang="ts">
  import CardFace from './CardFace.svelte';
  import CardRow from './CardRow.svelte';
  import type { View } from './model';
  import { words } from './words';

  let { view }: { view: View } = $props();
</script>

<div class="stakes">
  <span aria-hidden="true">{words.table.kitty}</span>
  {#if view.kitty}
    <div class="shown"><CardRow cards={[...view.kitty].reverse()} label={words.table.kitty} /></div>
  {:else}
    <div class="hidden" role="img" aria-label={words.table.hiddenKitty}>
      <CardFace /><CardFace /><CardFace />
    </div>
  {/if}
  <p>
    {words.table.multiplier}
    {#key view.multiplier}<strong>{view.multiplier ? `×${view.multiplier}` : '–'}</strong>{/key}
  </p>
</div>

<style>
  .stakes {
    --card: var(--kitty-card);
    --spread: 1.08;
    display: flex;
    align-items: center;
    gap: 6px;
    font-size: var(--small-print);
    white-space: nowrap;
  }

  .shown {
    margin-inline-end: calc(var(--card) * 0.08);
    animation: turn-over 400ms;
  }

  .shown :global(.fan) {
    flex-wrap: nowrap;
  }

  .hidden {
    display: flex;
    gap: calc(var(--card) * 0.08);
    margin-inline-end: calc(var(--card) * 0.16);
  }

  p {
    display: flex;
    align-items: center;
    gap: 5px;
    padding: 2px 10px;
    border-radius: 1.2em;
    background: #0b2f22;
  }

  strong {
    min-width: 1.1em;
    color: var(--amber);
    font-size: 1.5em;
    text-align: center;
    animation: swell 500ms;
  }

  @keyframes turn-over {
    from {
      transform: scaleY(0);
    }
  }

  @keyframes swell {
    40% {
      transform: scale(1.7);
    }
  }
</style>

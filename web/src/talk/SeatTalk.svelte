<!-- Lies over a seat, and takes no room: the button that opens its sheet, and its bubble. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { pictureOf, textOf } from './phrases';
  import type { TableTalk } from './table-talk.svelte';
  import { words } from './words';

  let {
    talk,
    seat,
    name,
    isNear,
  }: { talk: TableTalk; seat: number; name: string; isNear: boolean } = $props();

  const isOwn = $derived(talk.isOwn(seat));
  const label = $derived(isOwn ? words.say : words.about(name));
  const phrase = $derived(talk.saidBy(seat));
</script>

{#if talk.hasSheet(seat)}
  <button aria-label={label} title={label} onclick={() => talk.open(seat)}>
    {#if isOwn}<span class="badge"><Icon name="talk" size={16} /></span>{/if}
  </button>
{/if}
{#key phrase}
  {#if phrase}
    {const picture = $derived(pictureOf(phrase))}
    <!-- `TalkSheets` reads it out. -->
    <span class={['bubble', { near: isNear }]} aria-hidden="true" data-phrase={phrase.id}>
      {#if picture}<img src={picture} alt="" width="40" height="40" />{:else}{textOf(phrase)}{/if}
    </span>
  {/if}
{/key}

<style>
  button {
    position: absolute;
    inset: 0;
    border-radius: inherit;
  }

  .badge {
    position: absolute;
    top: -11px;
    right: -4px;
    display: grid;
    padding: 2px;
    border: 2px solid var(--amber-edge);
    border-radius: 50%;
    background: var(--amber);
    color: var(--amber-ink);
  }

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
    rotate: 45deg;
  }

  .near {
    inset-block: auto calc(100% + 7px);
  }

  .near::before {
    inset-block: auto -7.5px;
    rotate: 225deg;
  }
</style>

<!-- Lies over a seat, and takes no room: the button that opens its sheet, and its bubble. -->
<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import Bubble from './Bubble.svelte';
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
    <Bubble id={phrase.id} {isNear}>
      {#if picture}<img src={picture} alt="" width="40" height="40" />{:else}{textOf(phrase)}{/if}
    </Bubble>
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
</style>

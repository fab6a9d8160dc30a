<!-- A board's places as one tab stop, which the arrow keys move about in. It fills its parent. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { arrowKeyStep } from './arrow-keys';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    /** The places' names, from the top left. */
    rows: string[][];
    label: string;
    /** Tells a screen reader how the keys work. */
    keys?: string;
    selected?: string | null;
    /** Draws a place's button, which must take the `tabindex`. */
    button: Snippet<[place: string, tabindex: number]>;
    onescape?: () => void;
  }

  let { rows, label, keys, selected, button, onescape, ...attributes }: Props = $props();

  const keysId = $props.id();
  const places = $derived(rows.flat());
  let visited: string | undefined = $state();
  const cursor = $derived(visited ?? places[Math.floor(places.length / 2)] ?? '');
  let grid: HTMLElement | undefined = $state();

  export function focus(place = cursor): void {
    grid?.querySelectorAll('button')[places.indexOf(place)]?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape') onescape?.();
    const arrow = arrowKeyStep(event);
    if (!arrow) return;
    event.preventDefault();
    const y = rows.findIndex((row) => row.includes(cursor));
    const x = rows[y]?.indexOf(cursor) ?? 0;
    focus(rows[y + arrow.y]?.[x + arrow.x]);
  }
</script>

{#if keys}<p id={keysId} hidden>{keys}</p>{/if}
<div
  role="grid"
  tabindex="-1"
  aria-label={label}
  aria-describedby={keys && keysId}
  bind:this={grid}
  {onkeydown}
  {...attributes}
>
  {#each rows as row (row)}
    <div role="row">
      {#each row as place (place)}
        <div
          role="gridcell"
          aria-selected={selected === undefined ? undefined : place === selected}
          onfocusin={() => (visited = place)}
        >
          {@render button(place, place === cursor ? 0 : -1)}
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-rows: minmax(0, 1fr);
    gap: var(--grid-gap, 0);
  }

  [role='grid'] {
    height: 100%;
  }

  [role='row'] {
    grid-auto-flow: column;
  }
</style>

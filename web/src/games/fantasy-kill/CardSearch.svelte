<!-- The fields by which the album and the deck builder find and order their cards. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import RadioGroup from '../../ui/RadioGroup.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { EDGES, edgeText, ELEMENTS, HIGHEST_EDGE, TIERS } from './model';
  import { ORDERS, type Search } from './search';
  import { words } from './words';

  const VALUES = Array.from({ length: HIGHEST_EDGE }, (_, index) => index + 1);

  interface Props {
    search: Search;
    /** How many cards it finds. */
    count: number;
    /** Further fields. */
    children?: Snippet;
  }

  let { search = $bindable(), count, children }: Props = $props();
</script>

<div class="first-row">
  <TextField label={words.album.search} autocomplete="off" bind:value={search.text} />
  <label class="order">
    {words.album.order}
    <select class="text-input" bind:value={search.order}>
      {#each ORDERS as order (order)}<option value={order}>
          {words.album.orders[order]}
        </option>{/each}
    </select>
  </label>
</div>
{@render children?.()}
<div class="last-row">
  <p class="soft" role="status">{words.album.found(count)}</p>
  <details>
    <summary>{words.album.filters}</summary>
    <div class="stack">
      <RadioGroup
        legend={words.album.element}
        values={['any', ...ELEMENTS, 'none'] as const}
        columns={4}
        label={(value) => (value === 'any' ? words.album.any : words.elements[value])}
        bind:value={search.element}
      />
      <RadioGroup
        legend={words.album.tier}
        values={[0, ...TIERS]}
        label={(value) => (value ? `${value}★` : words.album.any)}
        bind:value={search.tier}
      />
      <div class="button-row">
        <label>
          {words.album.edge}
          <select class="text-input" bind:value={search.edge}>
            <option value="any">{words.album.anyEdge}</option>
            {#each EDGES as side (side)}<option value={side}>{words.edges[side]}</option>{/each}
          </select>
        </label>
        {#each ['from', 'to'] as const as end (end)}
          <label>
            {words.album[end]}
            <select class="text-input" bind:value={search[end]}>
              {#each VALUES as value (value)}<option {value}>{edgeText(value)}</option>{/each}
            </select>
          </label>
        {/each}
      </div>
    </div>
  </details>
</div>

<style>
  .first-row {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 8.2rem;
    align-items: end;
    gap: 8px;
  }

  .order {
    display: grid;
    gap: 4px;
    padding: 0;
  }

  .last-row {
    position: relative;
  }

  .soft {
    position: absolute;
    top: 6px;
    right: 0;
    pointer-events: none;
  }

  summary,
  label {
    padding-block: 4px;
    font-weight: 600;
    cursor: pointer;
  }

  select {
    padding-inline: 6px;
    color: inherit;
    font-family: inherit;
  }
</style>

<!-- The album's search. It gives the query for the server, and which cards to show of the answer. -->
<script lang="ts" module>
  export type OwnershipFilter = 'all' | 'owned' | 'missing';
</script>

<script lang="ts">
  import RadioGroup from '../../ui/RadioGroup.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { EDGES, edgeText, ELEMENTS, HIGHEST_EDGE, TIERS } from './model';
  import { words } from './words';

  const VALUES = Array.from({ length: HIGHEST_EDGE }, (_, index) => index + 1);
  const TYPING_PAUSE_MS = 200;

  let {
    showing = $bindable(),
    onsearch,
  }: { showing: OwnershipFilter; onsearch: (filters: Record<string, string>) => void } = $props();

  let name = $state('');
  let element: '' | keyof typeof words.elements = $state('');
  let tier = $state(0);
  let edge = $state('edge');
  const range = $state({ from: 1, to: HIGHEST_EDGE });

  $effect(() => {
    const ends = [range.from, range.to].sort((a, b) => a - b);
    const filters = { q: name.trim(), element, tier: String(tier || ''), [edge]: ends.join('-') };
    const given = Object.fromEntries(Object.entries(filters).filter(([, value]) => value));
    const timer = setTimeout(() => onsearch(given), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<TextField label={words.album.search} autocomplete="off" bind:value={name} />
<RadioGroup
  legend={words.album.show}
  hidesLegend
  values={['all', 'owned', 'missing'] as const}
  label={(value) => words.album[value]}
  bind:value={showing}
/>
<details>
  <summary>{words.album.filters}</summary>
  <div class="stack">
    <RadioGroup
      legend={words.album.element}
      values={['', ...ELEMENTS, 'none'] as const}
      columns={4}
      label={(value) => (value ? words.elements[value] : words.album.any)}
      bind:value={element}
    />
    <RadioGroup
      legend={words.album.tier}
      values={[0, ...TIERS]}
      label={(value) => (value ? `${value}★` : words.album.any)}
      bind:value={tier}
    />
    <div class="button-row">
      <label>
        {words.album.edge}
        <select class="text-input" bind:value={edge}>
          <option value="edge">{words.album.anyEdge}</option>
          {#each EDGES as side (side)}<option value={side}>{words.edges[side]}</option>{/each}
        </select>
      </label>
      {#each ['from', 'to'] as const as end (end)}
        <label>
          {words.album[end]}
          <select class="text-input" bind:value={range[end]}>
            {#each VALUES as value (value)}<option {value}>{edgeText(value)}</option>{/each}
          </select>
        </label>
      {/each}
    </div>
  </div>
</details>

<style>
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

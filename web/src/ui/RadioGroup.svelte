<!-- One of a few values, as a row of radio buttons that look like tiles. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  interface Props {
    legend: string;
    /** Leaves the legend to screen readers, where the pictures say it all. */
    hidesLegend?: boolean;
    values: readonly Value[];
    value: Value;
    label: (value: Value) => string;
    picture?: Snippet<[Value]>;
    /** Explains the chosen value. */
    note?: string;
    /** Sets the tiles in rows of this many, where one row cannot hold them. */
    columns?: number;
  }

  let {
    legend,
    hidesLegend,
    values,
    value = $bindable(),
    label,
    picture,
    note,
    columns,
  }: Props = $props();

  const name = $props.id();
</script>

<fieldset aria-describedby={note ? `${name}-note` : undefined}>
  <legend class={{ 'visually-hidden': hidesLegend }}>{legend}</legend>
  <div class={{ rows: columns }} style:--columns={columns}>
    {#each values as option (option)}
      <label class={{ chosen: option === value }}>
        <input type="radio" {name} checked={option === value} onchange={() => (value = option)} />
        <span class="face">
          {@render picture?.(option)}
          {label(option)}
        </span>
        {#if option === value}<span class="tick"><Icon name="check" size={12} /></span>{/if}
      </label>
    {/each}
  </div>
  {#if note}<p class="soft" id="{name}-note">{note}</p>{/if}
</fieldset>

<style>
  legend {
    padding: 0 0 6px;
    font-weight: 600;
  }

  div {
    display: flex;
    gap: 7px;
  }

  .rows {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
  }

  label {
    position: relative;
    display: grid;
    flex: 1;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: 14px;
    appearance: none;
    cursor: pointer;
  }

  .face {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 2px;
    min-height: 44px;
    padding: 5px 3px;
    border: 2px solid transparent;
    border-radius: 14px;
    background: var(--inset);
    font-size: 0.95rem;
    font-weight: 500;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: normal;
    word-break: keep-all;
  }

  .chosen .face {
    border-color: var(--amber-edge);
    background: var(--chosen);
  }

  .tick {
    position: absolute;
    top: -5px;
    right: -3px;
    display: grid;
    padding: 3px;
    border-radius: 50%;
    background: var(--green);
    color: #fff;
    pointer-events: none;
  }

  p {
    margin-top: 6px;
  }
</style>

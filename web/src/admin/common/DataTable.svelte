<script lang="ts" generics="Row">
  import { NO_VALUE } from './format';
  import type { Column } from './types';
  import { words } from './words';

  interface Props {
    label: string;
    columns: Column<Row>[];
    rows: Row[];
    /** Keeps a row, and a dialog that is open in it, with its subject while the list changes. */
    key?: (row: Row) => string | number;
    /** On a narrow screen, makes a block of each row, where figures would scroll sideways. */
    stacks?: boolean;
  }

  let { label, columns, rows, key, stacks = false }: Props = $props();
</script>

{#if rows.length === 0}
  <p class="soft">{words.list.empty}</p>
{:else}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class={{ stacks }} role="group" aria-label={label} tabindex="0">
    <table aria-label={label}>
      <thead>
        <tr>
          {#each columns as { label, kind }, place (place)}
            <th scope="col" class={kind}>{label}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, index (key?.(row) ?? index)}
          <tr>
            {#each columns as { label, kind, text, cell }, place (place)}
              <td class={kind} data-label={label}>
                {#if cell}{@render cell(row)}{:else}<bdi>{text?.(row) ?? NO_VALUE}</bdi>{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
{/if}

<style>
  div {
    position: relative;
    max-height: var(--table-height, none);
    overflow: auto;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.95rem;
    overflow-wrap: normal;
  }

  th,
  td {
    padding: 7px 10px;
    text-align: start;
  }

  th {
    position: sticky;
    top: 0;
    background: var(--paper);
    color: var(--soft-ink);
    font-size: 0.85rem;
    font-weight: 500;
    word-break: keep-all;
    vertical-align: bottom;
  }

  td {
    white-space: nowrap;
  }

  /* On one line, unless it is so long that it would push other columns out of sight. */
  td:not(.prose) > bdi {
    display: inline-block;
    width: max-content;
    max-width: 16em;
    overflow-wrap: anywhere;
    white-space: normal;
  }

  tbody tr {
    border-top: 1px solid var(--edge);
  }

  .number {
    text-align: end;
    font-variant-numeric: tabular-nums;
  }

  td.prose {
    width: 100%;
    min-width: 12em;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }

  td :global(dialog) {
    white-space: normal;
    overflow-wrap: anywhere;
  }

  @media (max-width: 700px) {
    th,
    td {
      padding-inline: 5px;
    }

    .stacks td > bdi:only-child {
      max-width: 100%;
    }

    .stacks thead {
      display: none;
    }

    .stacks tr {
      display: block;
      padding-block: 8px;
    }

    .stacks td {
      display: grid;
      grid-template-columns: 6.2em minmax(0, 1fr);
      align-items: baseline;
      justify-items: start;
      padding: 3px 0;
      overflow-wrap: anywhere;
      text-align: start;
    }

    .stacks td:not(.prose) {
      white-space: normal;
    }

    .stacks td::before {
      content: attr(data-label);
      color: var(--soft-ink);
      font-size: 0.85rem;
    }
  }
</style>

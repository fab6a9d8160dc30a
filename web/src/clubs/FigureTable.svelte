<!-- Rows of figures under named columns. -->
<script lang="ts">
  interface Props {
    label: string;
    /** The first is over the rows' names. */
    headings: string[];
    rows: { name: string; note?: string; href?: string; figures: (number | null)[] }[];
  }

  let { label, headings, rows }: Props = $props();
</script>

<table aria-label={label}>
  <thead>
    <tr>
      {#each headings as heading (heading)}<th scope="col">{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as { name, note, href, figures }, index (index)}
      <tr>
        <th scope="row">
          {#if href}<a {href}><bdi>{name}</bdi></a>{:else}<bdi>{name}</bdi>{/if}
          {#if note}<bdi class="soft">{note}</bdi>{/if}
        </th>
        {#each figures as figure, column (column)}<td>{figure ?? '–'}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    text-align: center;
  }

  thead th {
    padding-inline: 2px;
    color: var(--soft-ink);
    font-size: clamp(0.62rem, 2.8vw, 0.85rem);
    white-space: nowrap;
  }

  th {
    padding-block: 6px;
    font-weight: 600;
  }

  th:first-child {
    text-align: start;
  }

  tbody tr {
    border-top: 2px dotted var(--edge);
  }

  td {
    padding-inline: 6px;
    white-space: nowrap;
  }

  .soft {
    display: block;
    font-size: 0.75rem;
    font-weight: 450;
  }
</style>

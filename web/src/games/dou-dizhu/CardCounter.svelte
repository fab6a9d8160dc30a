<script lang="ts">
  import { lookUp } from '../../i18n/look-up';
  import { faceOf, unseenCounts } from './cards';
  import { rankName } from './descriptions';
  import type { View } from './model';
  import { words } from './words';

  let { view }: { view: View } = $props();

  const counts = $derived([...unseenCounts(view)].reverse());
</script>

<dl aria-label={words.table.unseen}>
  {#each counts as [rank, count] (rank)}
    <div class={{ gone: count === 0, whole: count === 4, red: rank === 'R' }}>
      <dt>
        <span aria-hidden="true">{lookUp(words.cards.jokerMarks, rank) ?? faceOf(rank)}</span>
        <span class="visually-hidden">{rankName(rank)}</span>
      </dt>
      <dd>{count}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    width: 100%;
    max-width: 30em;
    padding: 1px 3px;
    border-radius: 9px;
    background: #0b2f22;
    font-size: var(--small-print);
    line-height: 1.05;
    text-align: center;
    white-space: nowrap;
  }

  div {
    position: relative;
    flex: 1;
  }

  div + div {
    border-inline-start: 1px solid #ffffff1c;
  }

  dd {
    font-weight: 700;
  }

  .red dt {
    color: #ffab99;
  }

  /* All four are out there, so someone may hold a bomb. */
  .whole dd {
    color: var(--amber);
  }

  .gone {
    color: #7fa395;
  }

  .gone dd {
    font-weight: 400;
  }
</style>

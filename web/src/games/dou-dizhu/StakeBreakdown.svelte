<!-- The sum that gives the stake. -->
<script lang="ts">
  import type { View } from './model';
  import { stakeOf, stakeTerms } from './score';
  import { words } from './words';

  let { view }: { view: View } = $props();
</script>

<div>
  <p class="sum">
    {#each stakeTerms(view) as { label, value }, index (label)}
      {index > 0 ? '×' : ''}
      <span class="term"><strong>{value}</strong> {label}</span>
    {/each}
    =
    <span class="term"><strong>{stakeOf(view)}</strong> {words.sheet.stake}</span>
  </p>
  <p class="soft">{words.sheet[view.doubled ? 'factors' : 'twice']}</p>
</div>

<style>
  .sum {
    display: flex;
    align-items: center;
    gap: 2px;
    font-weight: 600;
  }

  .term {
    display: grid;
    flex: 1;
    padding: 2px;
    border-radius: 12px;
    background: var(--inset);
    font-size: 0.75rem;
    font-weight: 500;
    white-space: nowrap;
  }

  .term:last-child {
    background: var(--chosen);
  }

  strong {
    font-size: 1.25rem;
  }

  .soft {
    margin-top: 3px;
    font-size: 0.8rem;
  }

  @media (max-height: 460px) {
    .term {
      display: flex;
      flex-direction: row-reverse;
      align-items: center;
      justify-content: center;
      gap: 4px;
      padding-block: 0;
    }
  }
</style>

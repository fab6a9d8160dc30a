<!-- The sum that gives the stake. -->
<script lang="ts">
  import type { View } from './model';
  import { words } from './words';

  let { view }: { view: View } = $props();

  const springFactor = $derived(view.spring ? 2 : 1);
  const terms = $derived([
    { sign: '', label: words.sheet.bid, value: view.bid },
    { sign: '×', label: words.sheet.bombs(view.bombs), value: view.multiplier / view.bid },
    { sign: '×', label: words.sheet[view.spring ? 'spring' : 'noSpring'], value: springFactor },
    { sign: '=', label: words.sheet.stake, value: view.multiplier * springFactor },
  ]);
</script>

<div>
  <p class="sum">
    {#each terms as { sign, label, value } (label)}
      {sign}
      <span class="term"><strong>{value}</strong> {label}</span>
    {/each}
  </p>
  <p class="soft">{words.sheet.twice}</p>
</div>

<style>
  .sum {
    display: flex;
    align-items: center;
    gap: 4px;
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

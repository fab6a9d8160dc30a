<script lang="ts">
  import { isNearlyOut, type View } from './model';
  import { words } from './words';

  let { view, seat }: { view: View; seat: number } = $props();

  const count = $derived(view.counts[seat] ?? 0);
</script>

{#key count}
  <span class={{ few: isNearlyOut(count) }} role="img" aria-label={words.table.cardsLeft(count)}>
    {count}
  </span>
{/key}

<style>
  span {
    display: grid;
    place-content: center;
    width: 26px;
    height: 32px;
    border: 2px solid #fffdf7;
    border-radius: 6px;
    background: #2b5d8f;
    box-shadow: 0 0 0 1px #a8977a;
    color: #fff;
    font-weight: 600;
    white-space: nowrap;
    animation: pop-in 300ms;
  }

  .few {
    background: var(--red);
    animation: pop-in 900ms infinite;
  }
</style>

<!-- A seat's score, which keeps step with the captures as they are shown. -->
<script lang="ts">
  import { tableWords } from '../../i18n/table-words';
  import { SIDES } from './appearance';
  import type { View } from './model';
  import { playback } from './playback.svelte';

  let { view, seat }: { view: View; seat: number } = $props();

  const score = $derived((playback.frame?.view ?? view).scores[seat]);
</script>

<span class="visually-hidden">{tableWords.points}</span>
{#key score}
  <strong class={SIDES[seat]?.shape} style:background={SIDES[seat]?.colour} data-score>
    {score}
  </strong>
{/key}

<style>
  strong {
    display: grid;
    place-content: center;
    width: 32px;
    height: 32px;
    border-radius: 4px;
    color: #fff;
    font-size: 1.25rem;
    white-space: nowrap;
    animation: pop-in 300ms;
  }

  .round {
    border-radius: 50%;
  }
</style>

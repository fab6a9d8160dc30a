<!-- The moment when dusk falls: the sun goes down over the board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { TimedValue } from '../../app/async-state.svelte';
  import { playSound } from '../../audio/output.svelte';
  import { SOUNDS } from './sounds';
  import SunsetPicture from './SunsetPicture.svelte';
  import { words } from './words';

  const SHOW_MS = 3_000;

  let { fallen }: { fallen: boolean } = $props();

  const moment = new TimedValue<true>();
  const hadFallen = untrack(() => fallen);

  // From the view and not the move's effects, which a skipped snapshot would lose.
  const falls = $derived(fallen && !hadFallen);
  $effect(() => {
    if (!falls) return;
    moment.show(true, SHOW_MS);
    playSound(SOUNDS.dusk);
  });
</script>

{#if moment.value}
  <div role="alert">
    <span><SunsetPicture /></span>
    <strong>{words.dusk.title}</strong>
    {words.dusk.note}
  </div>
{/if}

<style>
  div {
    --placement: translateY(-50%);
    position: absolute;
    z-index: 4;
    inset: 50% 6% auto;
    display: grid;
    justify-items: center;
    padding: calc(5 * var(--cqmin));
    border: var(--cqmin) solid #ffc98a;
    border-radius: calc(6 * var(--cqmin));
    background: #3d2a66;
    color: #fff;
    font-size: calc(5 * var(--cqmin));
    text-align: center;
    transform: var(--placement);
    pointer-events: none;
    animation: pop-in 400ms;
  }

  span {
    width: calc(42 * var(--cqmin));
    margin-bottom: calc(2 * var(--cqmin));
  }

  strong {
    font-size: calc(9 * var(--cqmin));
  }
</style>

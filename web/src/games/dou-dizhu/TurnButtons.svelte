<!-- The buttons of the player's turn. They are made anew for each turn, and Hint with them. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { playSound } from '../../audio/output.svelte';
  import { cardsFor, ranksOf } from './cards';
  import { BIDS, PASS, playsOf, type Card, type View } from './model';
  import { SOUNDS } from './sounds';
  import { words } from './words';

  interface Props {
    view: View;
    legal: readonly string[];
    raised: readonly Card[];
    isBusy: boolean;
    raise: (cards: readonly Card[]) => void;
    act: (action: string) => void;
    showNotice: (text: string) => void;
  }

  let { view, legal, raised, isBusy, raise, act, showNotice }: Props = $props();

  let hintsGiven = 0;

  const plays = $derived(playsOf(legal));
  const can = (action: string): boolean => !isBusy && legal.includes(action);

  function hint(): void {
    const ranks = plays[hintsGiven % plays.length];
    if (!ranks) return showNotice(words.hints.nothing);
    hintsGiven += 1;
    raise(cardsFor(ranks, view.hand ?? []) ?? []);
  }

  onMount(() => playSound(SOUNDS.yourTurn));
</script>

<div class="button-row">
  {#if view.landlord === null}
    <button class="button" disabled={!can(PASS)} onclick={() => act(PASS)}>
      {words.actions.noBid}
    </button>
    {#each BIDS as points (points)}
      {const action = $derived(`bid:${points}`)}
      <button class="button sunny" disabled={!can(action)} onclick={() => act(action)}>
        {words.actions.bid(points)}
      </button>
    {/each}
  {:else}
    <button
      class={['button', { sunny: plays.length === 0 }]}
      disabled={!can(PASS)}
      onclick={() => act(PASS)}
    >
      {words.actions.pass}
    </button>
    <button class="button" disabled={isBusy || raised.length === 0} onclick={() => raise([])}>
      {words.actions.reselect}
    </button>
    <button class="button" disabled={isBusy} onclick={hint}>{words.actions.hint}</button>
    <button
      class="button sunny"
      disabled={!can(`play:${ranksOf(raised)}`)}
      onclick={() => act(`play:${raised.join('')}`)}
    >
      {words.actions.play}
    </button>
  {/if}
</div>

<style>
  div {
    align-self: end;
    justify-self: center;
    gap: 6px;
    width: min(100%, var(--small-print) * 31);
    padding-bottom: 3px;
    animation: pop-in 200ms;
  }

  .button {
    flex-basis: 0;
    min-height: 44px;
    padding-inline: 2px;
    font-size: calc(var(--small-print) * 1.25);
    white-space: nowrap;
  }

  /* The theme's disabled look is lighter than the felt, and would stand out on it. */
  .button:disabled {
    --face: #0b2f2266;
    --rim: transparent;
    color: #86ab9c;
  }
</style>

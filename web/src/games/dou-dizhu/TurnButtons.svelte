<!-- The buttons of the player's turn. They are made anew for each turn, and Hint with them. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { playSound } from '../../audio/output.svelte';
  import { cardsFor, ranksOf } from './cards';
  import { hintOrder } from './hints';
  import { BIDS, PASS, playsOf, type Card, type View } from './model';
  import { replyNow } from './replies';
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
  const hints = $derived(hintOrder(ranksOf(view.hand ?? []), plays, view.to_beat === null));
  const can = (action: string): boolean => !isBusy && legal.includes(action);

  function hint(): void {
    const ranks = hints[hintsGiven % hints.length];
    if (!ranks) return showNotice(words.hints.nothing);
    hintsGiven += 1;
    raise(cardsFor(ranks, view.hand ?? []) ?? []);
  }

  onMount(() => playSound(SOUNDS.yourTurn));
</script>

{#snippet button(action: string, label: string, isSunny: boolean)}
  <button
    class={['button', { sunny: isSunny }]}
    disabled={!can(action)}
    onclick={() => act(action)}
  >
    {label}
  </button>
{/snippet}

<div class={['button-row', { asking: view.question }]}>
  {@render button(PASS, words.actions[replyNow(PASS, view)], legal.length === 1 && can(PASS))}
  {#if view.question}
    {@render button(view.question, words.actions[view.question], true)}
  {:else if view.landlord === null}
    {#each BIDS as points (points)}
      {@render button(`bid:${points}`, words.actions.bid(points), true)}
    {/each}
  {:else}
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
    flex: 1;
    gap: 5px;
    min-width: 0;
    padding-bottom: 3px;
    animation: pop-in 200ms;
  }

  .button {
    min-height: 44px;
    padding-inline: 2px;
    font-size: calc(var(--small-print) * 1.25);
    white-space: nowrap;
  }

  .asking .button {
    flex-basis: 0;
  }

  /* The theme's disabled look is lighter than the felt, and would stand out on it. */
  .button:disabled {
    --face: #0b2f2266;
    --rim: transparent;
    color: #86ab9c;
  }
</style>

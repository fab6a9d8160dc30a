<!-- The question before a button ends the match. -->
<script lang="ts" module>
  export type Confirmable = 'resign' | 'offer_draw' | 'accept' | 'new_game';
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Command, Match } from '../api/types';
  import { router } from '../app/router.svelte';
  import { tableWords } from '../i18n/table-words';
  import type { Game } from '../match/game';
  import { optionsOf } from '../match/options';
  import { isSharedPhone, seatName } from '../match/seats';
  import Dialog from '../ui/Dialog.svelte';
  import Owl from '../ui/Owl.svelte';
  import { newMatchPathLike } from './new-match-path';
  import { resignationTerms, resigningCallsOff } from './resignation';
  import type { TableController } from './table-controller.svelte';

  interface Props {
    question: Confirmable;
    controller: TableController;
    game: Game;
    match: Match;
    onclose: () => void;
  }

  let { question, controller, game, match, onclose }: Props = $props();

  const canDrop = $derived(match.commands.includes('abort'));
  const callsOff = $derived(resigningCallsOff(game, match));
  const lossNote = $derived.by(() => {
    if (callsOff) return tableWords.resignCallsOff;
    if (game.controls.includes('autoplay')) return tableWords.resignToAutoplay;
    return tableWords.resignNote(
      isSharedPhone(match) ? seatName(game, match, match.you ?? 0) : null,
    );
  });
  const cost = $derived(question === 'resign' && !callsOff && game.resignCost?.(optionsOf(match)));
  const needsConsent = $derived(question === 'offer_draw' && !isSharedPhone(match));
  const drawing = $derived({
    title: tableWords.confirmDraw,
    note: needsConsent ? tableWords.drawOfferNote : tableWords.drawNote,
  });
  const { title, note } = $derived(
    {
      resign: { title: tableWords.confirmResign, note: lossNote },
      offer_draw: drawing,
      accept: drawing,
      new_game: {
        title: tableWords.confirmNew,
        note: canDrop ? tableWords.dropNote : tableWords.leaveNote,
      },
    }[question],
  );

  /** What the answer would apply to. If that changes, the question goes, and is never reworded. */
  const subject = $derived.by(() => {
    if (match.result) return null;
    if (question === 'accept') return match.offer?.id;
    return question === 'resign' ? resignationTerms(game, match) : question;
  });
  const askedAbout = untrack(() => subject);
  $effect(() => {
    if (subject !== askedAbout) onclose();
  });

  function send(command: Command): void {
    void controller.command(command);
    onclose();
  }

  function restart(): void {
    void controller.endAndRestart(() => controller.command('rematch'));
    onclose();
  }

  function leaveForForm(): void {
    const fromHere = router.fromHere();
    const form = newMatchPathLike(match);
    void controller.endAndRestart(() => {
      fromHere.replace(form);
      return true;
    });
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  {#snippet picture()}<Owl mood={question === 'resign' ? 'sad' : 'calm'} size={80} />{/snippet}
  <p>{note}</p>
  {#if cost}<p><strong>{cost}</strong></p>{/if}
  {#if question === 'new_game' && canDrop}
    <button class="button primary" onclick={restart}>{tableWords.restart}</button>
    <button class="button sunny" onclick={leaveForForm}>{tableWords.changeTerms}</button>
    <button class="button" onclick={onclose}>{tableWords.keepPlaying}</button>
  {:else}
    <button class="button primary" onclick={onclose}>{tableWords.keepPlaying}</button>
    {#if question === 'new_game'}
      <button class="button danger" onclick={leaveForForm}>{tableWords.resignAndGo}</button>
    {:else if question === 'offer_draw' || question === 'accept'}
      <button class="button danger" onclick={() => send(question)}>
        {needsConsent ? tableWords.offerDraw : tableWords.endInDraw}
      </button>
    {:else}
      <button class="button danger" onclick={() => send('resign')}>{tableWords.resign}</button>
      {#if canDrop}
        <button class="button" onclick={() => send('abort')}>{tableWords.abort}</button>
      {/if}
    {/if}
  {/if}
</Dialog>

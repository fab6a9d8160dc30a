<!-- The part of table talk that belongs to no seat: the open sheet, and what a screen reader hears. -->
<script lang="ts">
  import type { Match } from '../api/types';
  import { occupantName } from '../match/seats';
  import Dialog from '../ui/Dialog.svelte';
  import PhrasePicker from './PhrasePicker.svelte';
  import { textOf } from './phrases';
  import PlayerSheet from './PlayerSheet.svelte';
  import type { TableTalk } from './table-talk.svelte';
  import { words } from './words';

  let { talk, match }: { talk: TableTalk; match: Match } = $props();

  const player = $derived(talk.openSeat === null ? undefined : match.seats[talk.openSeat]);

  function onclose(): void {
    talk.openSeat = null;
  }
</script>

<div class="visually-hidden" role="log">
  {#each match.seats.keys() as seat (seat)}
    {const phrase = $derived(talk.saidBy(seat))}
    {#if phrase}<p>{words.said(occupantName(match, seat), textOf(phrase))}</p>{/if}
  {/each}
</div>

{#if talk.openSeat !== null && talk.isOwn(talk.openSeat)}
  <Dialog title={words.say} {onclose}><PhrasePicker {talk} onsaid={onclose} /></Dialog>
{:else if player?.user_id}
  <Dialog title={player.nickname ?? ''} {onclose}>
    <PlayerSheet userId={player.user_id} {match} />
  </Dialog>
{/if}

<style>
  /* Where it would fall, under the table, it would make the page scroll. */
  [role='log'] {
    top: 0;
  }
</style>

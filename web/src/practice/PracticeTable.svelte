<!-- The table of a puzzle or a study: the game's own board and seats, with no match behind them. -->
<script lang="ts">
  import { onDestroy, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Match } from '../api/types';
  import type { Game } from '../match/game';
  import { seatName, seatsFromNear } from '../match/seats';
  import SquareLayout from '../match/SquareLayout.svelte';
  import SeatCard from '../table/SeatCard.svelte';
  import SeatTile from '../table/SeatTile.svelte';
  import WideLayout from '../table/WideLayout.svelte';
  import { LOW_LANDSCAPE } from '../ui/media-queries';
  import TopBar from '../ui/TopBar.svelte';
  import type { BoardState } from './board-state.svelte';
  import PracticePrompt, { type Tone } from './PracticePrompt.svelte';

  interface Props {
    game: Game;
    /** Gives the seats and the options. The position is the state's. */
    blank: Match;
    state: BoardState;
    /** The seat whose pieces the player may move. */
    you: number | null;
    title: string;
    note: string;
    message: string;
    tone?: Tone;
    act: (action: string) => Promise<boolean>;
    buttons: Snippet;
    /** More buttons for the top bar. */
    tools?: Snippet;
    /** Stands before the message. */
    badge?: Snippet;
    /** A row under all the rest. */
    footer?: Snippet;
  }

  let {
    game,
    blank,
    state,
    you,
    title,
    note,
    message,
    tone,
    act,
    buttons,
    tools,
    badge,
    footer,
  }: Props = $props();

  const isLow = new MediaQuery(LOW_LANDSCAPE);

  const match: Match = $derived({ ...blank, ...state.frame, seq: state.seq });
  const [near = 0, ...far] = $derived(seatsFromNear(match));
  const isWide = $derived(game.layout === 'wide');
  const Seat = $derived(isWide ? SeatTile : SeatCard);
  const nameOf = (seat: number): string => seatName(game, match, seat);
  const narration = $derived(
    match.last ? game.narrate(match.last, match.view, nameOf(match.last.seat)) : '',
  );

  onDestroy(() => state.stop());
</script>

{#snippet seatCard(seat: number)}
  <Seat {game} {seat} {match} receivedAt={0} showsTurn />
{/snippet}

{#snippet bar()}
  <TopBar {title} {note} upright={isWide && isLow.current}>
    {#if game.BoardToggle}<game.BoardToggle />{/if}
    {@render tools?.()}
  </TopBar>
{/snippet}

{#snippet board()}
  {#key state.jumps}
    <game.Board
      view={match.view}
      legal={match.legal}
      last={match.last}
      seq={match.seq}
      {you}
      pending={state.pending}
      guide={state.guide}
      draft={state.draft}
      setDraft={(draft) => state.setDraft(draft)}
      {act}
      showNotice={(text) => state.showNotice(text)}
      {match}
      {nameOf}
      {seatCard}
    />
  {/key}
{/snippet}

{#snippet below()}
  {@render seatCard(near)}
  <p class="visually-hidden" aria-live="polite">{narration}</p>
  <PracticePrompt {game} {state} {message} {tone} {act} {badge} />
  <div class="button-row">{@render buttons()}</div>
  {#if footer}<div class="footer">{@render footer()}</div>{/if}
{/snippet}

{#if isWide}
  <WideLayout {bar} hasUprightBar={isLow.current} {board} {below} />
{:else}
  <SquareLayout {bar} {board} {below}>
    {#snippet above()}
      {#each far as seat (seat)}{@render seatCard(seat)}{/each}
    {/snippet}
  </SquareLayout>
{/if}

<style>
  .button-row {
    gap: 6px;
  }

  .button-row > :global(.button) {
    gap: 4px;
    min-height: 44px;
    padding-inline: 2px;
    white-space: nowrap;
  }

  .footer {
    grid-column: 1 / -1;
  }
</style>

<!-- One frame of a replay: the game's own board between the seats, `--board-height` tall. -->
<script lang="ts">
  import type { Match } from '../api/types';
  import type { Game } from '../match/game';
  import { seatName, seatsFromNear } from '../match/seats';
  import SeatCard from '../table/SeatCard.svelte';
  import SeatTile from '../table/SeatTile.svelte';
  import { sizeContainer } from '../ui/containers';

  interface Props {
    game: Game;
    match: Match;
    /** The board is made anew when this changes, and so never has to animate a jump. */
    boardKey: string;
    guide: string | undefined;
  }

  let { game, match, boardKey, guide }: Props = $props();

  /** A board shows a guide by drafting it, and no draft outlives its frame. */
  let drafted = $state({ seq: -1, draft: '' });

  const [near = 0, ...far] = $derived(seatsFromNear(match));
  const isWide = $derived(game.layout === 'wide');
  const Seat = $derived(isWide ? SeatTile : SeatCard);
  const draft = $derived(guide && drafted.seq === match.seq ? drafted.draft : '');
</script>

{#snippet seatCard(seat: number)}
  <Seat {game} {seat} {match} showsTurn />
{/snippet}

<div class="stack">
  {#if !isWide}
    {#each far as seat (seat)}{@render seatCard(seat)}{/each}
  {/if}
  <!-- A click must not focus the board, which would then take the arrow keys for itself. -->
  <div
    class={['frame', { square: !isWide }]}
    role="presentation"
    {...sizeContainer}
    onmousedown={(event) => event.preventDefault()}
  >
    {#key boardKey}
      <game.Board
        view={match.view}
        legal={[]}
        last={match.last}
        seq={match.seq}
        you={guide ? match.turn : null}
        pending={null}
        {guide}
        {draft}
        setDraft={(draft) => (drafted = { seq: match.seq, draft })}
        act={async () => false}
        showNotice={() => undefined}
        {match}
        nameOf={(seat) => seatName(game, match, seat)}
        {seatCard}
      />
    {/key}
  </div>
  <div class="near">{@render seatCard(near)}</div>
</div>

<style>
  .stack {
    gap: 8px;
  }

  .frame {
    position: relative;
    height: var(--board-height);
  }

  .near {
    display: var(--near-seat, block);
  }

  .square {
    justify-self: center;
    width: var(--board-height);
  }
</style>

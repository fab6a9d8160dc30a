<!-- The game's own board, at a lesson's position. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Match } from '../api/types';
  import { t } from '../i18n/index.svelte';
  import { ladderOf } from '../ladder/rungs';
  import type { Game } from '../match/game';
  import { seatName } from '../match/seats';
  import { blankMatch, blankSeat } from '../practice/blank-match';
  import SeatTile from '../table/SeatTile.svelte';
  import type { LessonRun } from './lesson-run.svelte';

  interface Props {
    gameId: string;
    game: Game;
    seatCount: number;
    run: LessonRun;
  }

  let { gameId, game, seatCount, run }: Props = $props();

  const { board, lesson } = untrack(() => run);

  const seats = $derived([
    blankSeat({ user_id: 'me', nickname: t.common.you }),
    ...ladderOf(gameId)
      .slice(0, seatCount - 1)
      .map((bot) => blankSeat({ bot })),
  ]);
  const match: Match = $derived({
    ...blankMatch({ game: gameId, options: lesson.options, seats, you: 0 }),
    ...board.frame,
    seq: board.seq,
  });
  const isDone = $derived(run.answer !== null);

  onDestroy(() => board.stop());
</script>

{#snippet seatCard(seat: number)}
  <SeatTile {game} {seat} {match} receivedAt={0} showsTurn />
{/snippet}

<game.Board
  view={match.view}
  legal={isDone ? [] : match.legal}
  last={match.last}
  seq={match.seq}
  you={isDone ? null : 0}
  pending={null}
  guide={isDone ? undefined : board.guide}
  draft={board.draft}
  setDraft={(draft) => (board.draft = draft)}
  act={(action) => run.act(action)}
  showNotice={(text) => board.showNotice(text)}
  {match}
  nameOf={(seat) => seatName(game, match, seat)}
  {seatCard}
/>

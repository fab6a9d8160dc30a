<script lang="ts">
  import { untrack } from 'svelte';
  import type { Puzzle } from '../engine/calls';
  import { t } from '../i18n/index.svelte';
  import { currentOwner } from '../local/context';
  import Confetti from '../match/Confetti.svelte';
  import type { Game } from '../match/game';
  import { optionNames } from '../match/options';
  import { blankMatch, blankSeat } from '../practice/blank-match';
  import PracticeTable from '../practice/PracticeTable.svelte';
  import Icon from '../ui/Icon.svelte';
  import StarRow from '../ui/StarRow.svelte';
  import { describeGoal } from './goal-text';
  import { PuzzleRun, type OpenPuzzle } from './puzzle-run.svelte';
  import { words } from './words';

  interface Props {
    game: Game;
    puzzle: Puzzle;
    open: OpenPuzzle;
    isDaily: boolean;
    /** The address of the puzzle after this one. */
    next: string;
  }

  let { game, puzzle, open, isDaily, next }: Props = $props();

  const run = untrack(() => new PuzzleRun(game, open));
  const { board } = run;

  const blank = $derived.by(() => {
    const { id, nickname, avatar } = currentOwner();
    // A level that has no name is shown as it is. A real one would be read as the puzzle's grade.
    const computer = { bot: words.flawless };
    const seats = Array.from({ length: open.seatCount }, (_, seat) =>
      blankSeat(
        seat === puzzle.seat
          ? { user_id: id, nickname, avatar: avatar ?? undefined }
          : computer,
      ),
    );
    return blankMatch({ game: open.gameId, options: puzzle.options, seats, you: puzzle.seat });
  });
  const goal = $derived(describeGoal(puzzle.goal, run.moves.length));
  const isSolved = $derived(run.status === 'solved' && !board.isPlaying);
  const note = $derived(
    [isDaily && words.daily, words.grades[puzzle.grade - 1], ...optionNames(game, puzzle.options)]
      .filter(Boolean)
      .join(' · '),
  );

  const message = $derived.by(() => {
    if (run.status === 'wrong') return board.isPlaying ? words.refuting : goal.failure;
    if (board.isPlaying) return words.right;
    if (isSolved) return words.solved;
    const side = game.side(puzzle.seat, board.frame.view).name;
    return t.common.sentences(run.moves.length > 0 ? words.right : words.youAre(side), goal.task);
  });
</script>

<PracticeTable
  {game}
  {blank}
  state={board}
  you={puzzle.seat}
  title={goal.title}
  {note}
  {message}
  tone={run.status === 'wrong' ? 'wrong' : isSolved ? 'right' : undefined}
  act={(action) => run.act(action)}
>
  {#snippet badge()}
    {#if isSolved}<StarRow count={run.stars} size={26} />{/if}
  {/snippet}
  {#snippet buttons()}
    {#if run.status === 'solved'}
      <a class="button primary" href={next} data-replace>
        {words.next}<Icon name="arrow" size={18} />
      </a>
    {:else if run.status === 'wrong'}
      <button class="button primary" onclick={() => run.tryAgain()}>
        <Icon name="again" size={18} />{t.common.retry}
      </button>
    {:else}
      <button class="button sunny" disabled={board.isPlaying} onclick={() => run.hint()}>
        <Icon name="bulb" size={18} />{words.hint}
      </button>
      <a class="button" href={next} data-replace>{words.skip}</a>
    {/if}
  {/snippet}
</PracticeTable>
{#if isSolved}<Confetti />{/if}

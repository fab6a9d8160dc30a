<!-- Opens a puzzle. `daily` and `next` give way to the address of the puzzle that they mean. -->
<script lang="ts" module>
  import { BotWorker } from '../engine/bot-worker';

  /** Finding a refutation is a search, which would stall the page. */
  const worker = new BotWorker();
</script>

<script lang="ts">
  import { ApiError } from '../api/error';
  import { Resource } from '../app/async-state.svelte';
  import { router } from '../app/router.svelte';
  import { puzzlePath } from '../app/routes';
  import { loadEngine } from '../engine';
  import type { Puzzle, PuzzleStep } from '../engine/calls';
  import { loadGame } from '../games/registry';
  import { progress } from '../progress/progress.svelte';
  import LoadStatus from '../ui/LoadStatus.svelte';
  import Page from '../ui/Page.svelte';
  import { dailyPuzzle, GRADES, nextPuzzle, suitableGrade } from './choice';
  import { loadPuzzles } from './puzzle-files';
  import PuzzleTable from './PuzzleTable.svelte';
  import { words } from './words';

  let { gameId, id }: { gameId: string; id: string } = $props();

  /** A player who has chosen a grade stays in it. */
  const chosenGrade = GRADES.find((grade) => String(grade) === router.parameter('grade'));

  const addressOf = (puzzle: Puzzle): string =>
    puzzlePath(gameId, puzzle.id) + (chosenGrade ? `?grade=${chosenGrade}` : '');

  function following(puzzles: Puzzle[]): Puzzle | undefined {
    const solved = progress.all(gameId, 'puzzle');
    return nextPuzzle(puzzles, solved, chosenGrade ?? suitableGrade(puzzles, solved), id);
  }

  function find(puzzles: Puzzle[]): Puzzle | undefined {
    if (id === 'daily') return dailyPuzzle(puzzles, new Date());
    return id === 'next' ? following(puzzles) : puzzles.find((puzzle) => puzzle.id === id);
  }

  const found = new Resource(async () => {
    const [game, puzzles] = await Promise.all([loadGame(gameId), loadPuzzles(gameId)]);
    const puzzle = find(puzzles);
    if (!puzzle) throw new ApiError({ code: 'not_found' });
    if (puzzle.id !== id) return { redirect: addressOf(puzzle) };
    const judge = (moves: string[]): Promise<PuzzleStep> =>
      worker.call('puzzle', { game: gameId, puzzle, moves });
    const [opening, engine] = await Promise.all([judge([]), loadEngine()]);
    const seatCount = engine.call('games', {}).find((info) => info.id === gameId)?.seats ?? 2;
    return { game, puzzles, puzzle, open: { gameId, id, seatCount, judge, opening } };
  });

  $effect(() => {
    if (found.value?.redirect) router.replace(found.value.redirect);
  });
</script>

{#if found.value?.open}
  {const { game, puzzles, puzzle, open } = found.value}
  <PuzzleTable
    {game}
    {puzzle}
    {open}
    isDaily={puzzle === dailyPuzzle(puzzles, new Date())}
    next={addressOf(following(puzzles) ?? puzzle)}
  />
{:else}
  <Page title={words.title}>
    <LoadStatus error={found.error} missing={words.missing} retry={() => found.retry()} />
  </Page>
{/if}

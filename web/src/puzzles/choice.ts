/** Which puzzle to offer. It follows from the stars alone, so every device of an account agrees. */

import { MOST_STARS } from '../progress/stars';

export const GRADES = [1, 2, 3, 4, 5];

/** The daily puzzle is for everyone, so it is never of the hardest grade. */
const HARDEST_DAILY = 4;
const FIRST_TRIES_TO_PASS = 3;
const DAY_MS = 86_400_000;

interface Graded {
  id: string;
  grade: number;
}

/** The stars of each solved puzzle, by its id. */
type Solved = ReadonlyMap<string, number>;

export interface Tally {
  total: number;
  firstTry: number;
  /** Solved after a wrong move or a hint. */
  helped: number;
}

export function tally(puzzles: readonly Graded[], solved: Solved, grade: number): Tally {
  const stars = puzzles.filter((it) => it.grade === grade).map(({ id }) => solved.get(id) ?? 0);
  const firstTry = stars.filter((count) => count === MOST_STARS).length;
  return { total: stars.length, firstTry, helped: stars.filter(Boolean).length - firstTry };
}

/** The puzzle of the date on the player's calendar. None comes again until all have had a day. */
export function dailyPuzzle<Item extends Graded>(
  puzzles: readonly Item[],
  date: Date,
): Item | undefined {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  // Ids are hashes, so their order mixes the grades.
  const pool = puzzles.filter(({ grade }) => grade <= HARDEST_DAILY);
  pool.sort((a, b) => (a.id < b.id ? -1 : 1));
  return pool[day % pool.length];
}

/** One above the highest grade that the player has passed, or one lower for a rest. */
export function suitableGrade(puzzles: readonly Graded[], solved: Solved): number {
  const passed = GRADES.filter((grade) => {
    const { firstTry, helped } = tally(puzzles, solved, grade);
    return firstTry >= FIRST_TRIES_TO_PASS + Math.floor(helped / 2);
  });
  const grade = Math.min(Math.max(0, ...passed) + 1, GRADES.length);
  const { firstTry, helped } = tally(puzzles, solved, grade);
  // While a grade is mostly too hard, every other puzzle is an easier one.
  const rests = helped > firstTry + 1 && solved.size % 2 === 0;
  return rests ? Math.max(grade - 1, 1) : grade;
}

/**
 * An unsolved puzzle as near to `grade` as there is, a harder one before an easier. It comes after
 * the puzzle `after` in the file, so that skipping goes through them all before any comes back.
 */
export function nextPuzzle<Item extends Graded>(
  puzzles: readonly Item[],
  solved: Solved,
  grade: number,
  after?: string,
): Item | undefined {
  const at = puzzles.findIndex(({ id }) => id === after);
  const inTurn = [...puzzles.slice(at + 1), ...puzzles.slice(0, Math.max(at, 0))];
  const unsolved = inTurn.filter(({ id }) => !solved.has(id));
  const distance = (it: Graded): number => Math.abs(it.grade - grade - 0.25);
  return (unsolved.length > 0 ? unsolved : inTurn).sort((a, b) => distance(a) - distance(b))[0];
}

import type { Grade, GradedMove, Review } from '../api/types';
import { lookUp } from '../i18n/look-up';
import { words } from './words';

interface GradeLook {
  sign: string;
  tone: '' | 'good' | 'doubtful' | 'warning';
}

const POOR_GRADES: readonly Grade[] = ['inaccuracy', 'mistake', 'blunder'];

/** Each grade has a sign as well as a colour. */
const LOOKS: Record<Grade, GradeLook> = {
  forced: { sign: '–', tone: '' },
  best: { sign: '!', tone: 'good' },
  good: { sign: '✓', tone: '' },
  inaccuracy: { sign: '?!', tone: 'doubtful' },
  mistake: { sign: '?', tone: 'warning' },
  blunder: { sign: '??', tone: 'warning' },
};

export function gradeOf({ grade }: GradedMove): GradeLook & { name: string } {
  const name = lookUp(words.review.grades, grade) ?? grade;
  return { name, ...(lookUp(LOOKS, grade) ?? LOOKS.good) };
}

export const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

/** Whether the bot's own choice is worth showing in place of `move`. */
export function hasBetterMove(move: GradedMove, { worst }: Review): boolean {
  return worst.includes(move.seq) || POOR_GRADES.includes(move.grade);
}

export function mistakesIn(review: Review): GradedMove[] {
  return review.moves.filter((move) => hasBetterMove(move, review));
}

/** The frame to look at: the one before a move that had a better one, and else the one after. */
export function frameOf(move: GradedMove, review: Review): number {
  return hasBetterMove(move, review) ? move.seq : move.seq + 1;
}

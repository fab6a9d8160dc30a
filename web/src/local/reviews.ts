/** Reviews on the device. Moves are graded one by one, and kept, while a screen keeps asking. */

import type { Review } from '../api/types';
import { BotWorker } from '../engine/bot-worker';
import { loadEngine } from '../engine';
import { amendMatch } from './match-store';
import { openMatch } from './steps';

/** Grading stops this long after the last request, to spare the battery. */
const UNWANTED_AFTER_MS = 3_000;

/** Its own, so that a bot's move never waits behind a review. */
const worker = new BotWorker();
let wanted: { id: string; seat: number; at: number } | null = null;
let isGrading = false;
/** Why grading stopped. The next request for that match throws it, and the one after tries again. */
let failure: { id: string; error: unknown } | null = null;

/** The review as far as it has got. */
export async function reviewSoFar(id: string, seat: number): Promise<Review> {
  const failed = failure;
  failure = null;
  if (failed?.id === id) throw failed.error;

  const [engine, { log, reviews }] = await Promise.all([loadEngine(), openMatch(id)]);
  const moves = reviews?.[seat] ?? [];
  const review = engine.call('review', { log, seat, moves, grade_next: false });
  if (review.status === 'working') {
    wanted = { id, seat, at: performance.now() };
    if (!isGrading) void gradeWhileWanted();
  }
  return review;
}

async function gradeWhileWanted(): Promise<void> {
  isGrading = true;
  while (wanted && performance.now() - wanted.at < UNWANTED_AFTER_MS) {
    const { id, seat } = wanted;
    const hasMore = await gradeNextMove(id, seat).catch((error: unknown) => {
      failure = { id, error };
      return false;
    });
    if (!hasMore && wanted.id === id && wanted.seat === seat) wanted = null;
  }
  worker.stop();
  isGrading = false;
}

/** Tells whether moves are left. */
async function gradeNextMove(id: string, seat: number): Promise<boolean> {
  const { log, reviews } = await openMatch(id);
  const graded = reviews?.[seat] ?? [];
  const { moves, status } = await worker.call('review', {
    log,
    seat,
    moves: graded,
    grade_next: true,
  });
  await amendMatch(id, (kept) => ({ reviews: { ...kept.reviews, [seat]: moves } }));
  return status === 'working';
}

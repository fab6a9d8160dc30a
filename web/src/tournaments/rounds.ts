import type { Tournament } from '../api/types';

/** A list's entry has no `last_round`. */
type Progress = Pick<Tournament, 'rounds' | 'round' | 'status' | 'started_at'> &
  Partial<Pick<Tournament, 'last_round'>>;

/** How many rounds a Swiss has. A small field plays fewer than were asked for. */
export function roundsOf(progress: Progress): number | null {
  const { rounds, round, last_round, status, started_at } = progress;
  if (!rounds || !started_at) return rounds;
  return status === 'finished' ? round : (last_round ?? rounds);
}

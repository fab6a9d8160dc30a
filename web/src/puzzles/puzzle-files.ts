import { ApiError } from '../api/error';
import { importOnDemand } from '../app/on-demand';
import type { Puzzle } from '../engine/calls';

/** Each becomes a script of its own, which the service worker keeps. */
const FILES = import.meta.glob<Puzzle[]>('../../puzzles/*.json', { import: 'default' });

/** A game's puzzles, by rising grade. */
export async function loadPuzzles(game: string): Promise<Puzzle[]> {
  const load = FILES[`../../puzzles/${game}.json`];
  if (!load) throw new ApiError({ code: 'not_found' });
  return importOnDemand(`${game}-puzzles`, load);
}

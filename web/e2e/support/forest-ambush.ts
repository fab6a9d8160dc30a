/** How the tests choose moves. Deals are random, so they work from whatever is on the board. */

import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { CAMPS, positionOf, ROWS } from '../../src/games/forest-ambush/geometry';
import {
  HIDDEN,
  pieceAt,
  readMove,
  type TutorialData,
  type View,
} from '../../src/games/forest-ambush/model';
import type { Player } from './player';
import { until } from './until';

export const TUTORIAL = JSON.parse(
  readFileSync(new URL('../../src/games/forest-ambush/tutorial.json', import.meta.url), 'utf8'),
) as TutorialData;

/** Attacks first, then flips, then closes in on prey: reckless, so that games end soon. */
export function chooseAction({ view, legal }: Player['match']): string {
  const cost = (action: string): number => {
    const { from, to } = readMove(action);
    if (!from || !to) return 0;
    return view.board[to] ? -1 : 1 + distanceToPrey(view, from, to);
  };
  return legal.reduce((best, action) => (cost(action) < cost(best) ? action : best));
}

function distanceToPrey(view: View, from: string, to: string): number {
  const [hunter, here] = [pieceAt(view, from), positionOf(to)];
  const distances = Object.keys(view.board).map((point) => {
    const [prey, there] = [pieceAt(view, point), positionOf(point)];
    const isPrey =
      prey?.colour !== hunter?.colour &&
      TUTORIAL.attacks.some((row) => row.attacker === hunter?.rank && row.victim === prey?.rank);
    return isPrey ? Math.hypot(here.x - there.x, here.y - there.y) : 9;
  });
  return Math.min(...distances);
}

/** Whichever of `players` may act, once one may; null when the match has ended. */
export async function whoseTurn(...players: Player[]): Promise<Player | null> {
  const find = (): Player | null | undefined => {
    const newest = Math.max(...players.map(({ match }) => match.seq));
    if (players.every(({ match }) => match.result)) return null;
    return players.find(({ match }) => match.seq === newest && match.legal.length > 0);
  };
  await until('a turn or the end', () => find() !== undefined);
  return find() ?? null;
}

export async function playTurns(turns: number, ...players: Player[]): Promise<void> {
  for (let turn = 0; turn < turns; turn += 1) {
    const player = await whoseTurn(...players);
    if (!player) return;
    await player.play(chooseAction(player.match));
  }
}

export async function playToTheEnd(...players: Player[]): Promise<void> {
  await playTurns(Infinity, ...players);
}

/** On one phone: opens bushes until `left` remain. */
export async function flipUntil(player: Player, left: number): Promise<void> {
  const flips = player.match.legal.filter((action) => action.startsWith('flip:'));
  for (const flip of flips.slice(left)) await player.play(flip);
}

/** Checks all 25 points, as a screen reader has them, against the server's view. */
export async function expectBoardToShow({ page, t, words }: Player, view: View): Promise<void> {
  const labels = ROWS.flat().map((point) => {
    const piece = pieceAt(view, point);
    const content = piece
      ? words.fullName(words.colours[piece.colour], words.animals[piece.rank], piece.rank)
      : words.board[view.board[point] === HIDDEN ? 'bush' : 'empty'];
    return t.common.list([point, ...(CAMPS.includes(point) ? [words.board.camp] : []), content]);
  });
  const shown = (): Promise<(string | null)[]> =>
    page.locator('[data-point]').evaluateAll((points) => points.map((point) => point.ariaLabel));
  await expect.poll(shown).toEqual(labels);
  await expect(page.locator('.piece')).toHaveCount(Object.keys(view.board).length);
}

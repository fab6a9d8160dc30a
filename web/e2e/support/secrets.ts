/** Records all that the server tells a browser, to show that it is told no one else's cards. */

import { expect, type Page } from '@playwright/test';
import { cardsFor } from '../../src/games/dou-dizhu/cards';
import { playsOf, type Card, type View } from '../../src/games/dou-dizhu/model';
import type { DouDizhuMatch } from './dou-dizhu-api-table';
import { onFrame } from './socket-states';

/** A JSON string that is a card, or a run of them, wherever in a message it is. */
const CARD_STRING = /"(?:play:)?((?:[2-9TJQKA][shdc]|[BR])+)"/g;
const CARD = /[2-9TJQKA][shdc]|[BR]/g;

/** Every WebSocket frame and API answer from now on. */
export function recordTraffic(page: Page): Promise<string>[] {
  const heard: Promise<string>[] = [];
  onFrame(page, (frame, match) => {
    // A patch is checked together with the match that it leads to.
    const isPatch = match && frame.startsWith('{"type":"patch"');
    heard.push(
      Promise.resolve(isPatch ? `{"match":${JSON.stringify(match)},"patch":${frame}}` : frame),
    );
  });
  page.on('response', (response) => {
    if (response.url().includes('/api/')) heard.push(response.text().catch(unlessLeft));
  });
  return heard;
}

/** The browser drops an answer to a page that has been left, so that page has not heard it. */
function unlessLeft(error: Error): string {
  if (error.message.includes('navigated away')) return '{}';
  throw error;
}

function cardsIn(message: string): Card[] {
  return [...message.matchAll(CARD_STRING)].flatMap(([, run]) => run?.match(CARD) ?? []);
}

function matchIn(message: string): DouDizhuMatch | undefined {
  const body = JSON.parse(message) as DouDizhuMatch & { match?: DouDizhuMatch };
  return [body, body.match].find((match) => match?.view);
}

/** What `seat` may know after `seq` actions of a deal that ended as `end`, with no redeal. */
function knowable(end: View, seat: number, seq: number): { hand: Card[]; all: Card[] } {
  const kitty = end.kitty ?? [];
  const isBidding = seq < end.history.findIndex(({ cards }) => cards);
  const stillToPlay = end.history.slice(seq).filter((turn) => turn.seat === seat);
  const hand = [
    ...(end.hands?.[seat] ?? []),
    ...stillToPlay.flatMap(({ cards }) => cards ?? []),
  ].filter((card) => !isBidding || !kitty.includes(card));
  const played = end.history.slice(0, seq).flatMap(({ cards }) => cards ?? []);
  return { hand, all: [...hand, ...played, ...(isBidding ? [] : kitty)] };
}

export function expectNoSecrets(messages: string[], seat: number, end: View): void {
  let positions = 0;
  for (const message of messages) {
    const match = matchIn(message);
    if (match?.status === 'finished') continue;
    const { hand, all } = match ? knowable(end, seat, match.seq) : { hand: [], all: [] };
    // Equal, and not just within: a search that found no cards would prove nothing.
    expect(new Set(cardsIn(message)), message).toEqual(new Set(all));
    const unheld = playsOf(match?.legal ?? []).filter((ranks) => !cardsFor(ranks, hand));
    expect(unheld, message).toEqual([]);
    if (match) positions += 1;
  }
  expect(positions).toBeGreaterThanOrEqual(end.history.length);
}

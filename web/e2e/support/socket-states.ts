import type { Page } from '@playwright/test';
import type { ServerMessage } from '../../src/api/messages';
import { PatchedMatch } from '../../src/api/patches';
import type { Match } from '../../src/api/types';

/** What the frames of one socket have shown. */
export class SocketStates {
  readonly #watched = new Map<string, PatchedMatch>();

  /** Gives the match that a state or a patch leads to. */
  follow(frame: string): Match | null {
    const message = JSON.parse(frame) as ServerMessage;
    if (message.type === 'patch') return this.#watched.get(message.match)?.apply(message) ?? null;
    if (message.type !== 'state') return null;
    this.#watched.set(message.match.id, new PatchedMatch(message.match));
    return message.match;
  }
}

/** Tells of each frame that the page receives, with the match that it leads to. */
export function onFrame(page: Page, hear: (frame: string, match: Match | null) => void): void {
  page.on('websocket', (socket) => {
    const states = new SocketStates();
    socket.on('framereceived', ({ payload }) =>
      hear(String(payload), states.follow(String(payload))),
    );
  });
}

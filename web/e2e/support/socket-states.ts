import type { Page } from '@playwright/test';
import type { ServerMessage } from '../../src/api/messages';
import { PatchedMatch } from '../../src/api/patches';
import type { Match } from '../../src/api/types';

/** Tells of each frame that the page receives, with the match that a state or a patch leads to. */
export function onFrame(page: Page, hear: (frame: string, match: Match | null) => void): void {
  page.on('websocket', (socket) => {
    const watched = new Map<string, PatchedMatch>();
    const follow = (message: ServerMessage): Match | null => {
      if (message.type === 'patch') return watched.get(message.match)?.apply(message) ?? null;
      if (message.type !== 'state') return null;
      watched.set(message.match.id, new PatchedMatch(message.match));
      return message.match;
    };
    socket.on('framereceived', ({ payload }) =>
      hear(String(payload), follow(JSON.parse(String(payload)) as ServerMessage)),
    );
  });
}

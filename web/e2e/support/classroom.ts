/** A club with pupils whom a test plays through the API. */

import { expect, type Locator } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import type { Club, Session, SignInCard } from '../../src/api/types';
import { ApiPlayer } from './api-player';
import type { Player } from './player';
import type { TestServer } from './server';

export interface Classroom {
  club: Club;
  cards: SignInCard[];
  leader: ApiPlayer;
}

export const TEACHER = 'Ms Alder';

export async function makeClass(server: TestServer, names: string[]): Promise<Classroom> {
  const leader = await ApiPlayer.register(server, TEACHER);
  const club = await leader.call<Club>('/clubs', { name: 'Class 3B' });
  const body = { names: names.join('\n') };
  const { items } = await leader.call<{ items: SignInCard[] }>(`/clubs/${club.id}/members`, body);
  return { club, cards: items, leader };
}

/** Signs pupils in, and keeps them online by sockets that `holder`'s page opens. */
export async function bringOnline(
  server: TestServer,
  holder: Player,
  codes: string[],
): Promise<ApiPlayer[]> {
  const sessions: Session[] = [];
  for (const code of codes) sessions.push(await server.call('/auth/code', undefined, { code }));
  await holder.page.goto('/healthz');
  await holder.page.evaluate(
    async (tokens) => {
      const sockets = tokens.map((token) => {
        const socket = new WebSocket(`ws://${location.host}/api/v1/ws`);
        socket.onopen = () => socket.send(JSON.stringify({ type: 'hello', token }));
        setInterval(() => socket.send(JSON.stringify({ type: 'ping' })), 15_000);
        return new Promise((welcomed) => (socket.onmessage = welcomed));
      });
      await Promise.all(sockets);
    },
    sessions.map(({ access_token }) => access_token),
  );
  return sessions.map((session) => ApiPlayer.as(server, session));
}

/** The link that a camera would read from a QR picture. */
export async function scan(picture: Locator): Promise<string> {
  const { data, width, height } = PNG.sync.read(await picture.screenshot());
  const link = jsQR(new Uint8ClampedArray(data), width, height)?.data;
  expect(link, 'a QR picture that can be read').toBeDefined();
  return link ?? '';
}

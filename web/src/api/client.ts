import createClient from 'openapi-fetch';
import { bodyOf } from './error';
import { network } from './network.svelte';
import type { paths } from './schema';
import { anonymousApi, COOKIE_HEADER, session } from './session.svelte';
import type { GameInfo, Refusal, User } from './types';

async function saysBanned(response: Response): Promise<boolean> {
  if (response.status !== 403) return false;
  const refusal = await response
    .clone()
    .json()
    .catch(() => null);
  return (refusal as Refusal | null)?.code === 'banned';
}

async function sendWith(token: string | null, request: Request): Promise<Response> {
  const copy = request.clone();
  if (token) copy.headers.set('Authorization', `Bearer ${token}`);
  const response = await network.fetch(copy);
  if (await saysBanned(response)) session.noteBanned();
  return response;
}

async function sendSignedIn(request: Request): Promise<Response> {
  const token = await session.token();
  const response = await sendWith(token, request);
  if (response.status !== 401 || !token) return response;
  session.noteRefused(token);
  return sendWith(await session.token(), request);
}

/** The REST API as the signed-in player, with the token renewed as needed. */
export const api = createClient<paths>({ fetch: sendSignedIn, headers: COOKIE_HEADER });

export async function listGames(): Promise<GameInfo[]> {
  return (await bodyOf(anonymousApi.GET('/api/v1/games'))).items;
}

/** The signed-in user as the server has them now: an administrator may have changed something. */
export async function reloadUser(): Promise<User | null> {
  if (!session.user) return null;
  const user = await bodyOf(api.GET('/api/v1/me'));
  session.updateUser(user);
  return user;
}

/** Not `crypto.randomUUID`, which browsers withhold over plain HTTP. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

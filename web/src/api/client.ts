import createClient from 'openapi-fetch';
import { answerOf } from './error';
import { network } from './network.svelte';
import type { paths } from './schema';
import { anonymousApi, session } from './session.svelte';
import type { GameInfo } from './types';

function sendWith(token: string | null, request: Request): Promise<Response> {
  const copy = request.clone();
  if (token) copy.headers.set('Authorization', `Bearer ${token}`);
  return network.fetch(copy);
}

async function sendSignedIn(request: Request): Promise<Response> {
  const token = await session.token();
  const response = await sendWith(token, request);
  if (response.status !== 401 || !token) return response;
  session.noteRefused(token);
  return sendWith(await session.token(), request);
}

/** The REST API as the signed-in player, with the token renewed as needed. */
export const api = createClient<paths>({ fetch: sendSignedIn });

export async function listGames(): Promise<GameInfo[]> {
  return (await answerOf(anonymousApi.GET('/api/v1/games'))).items;
}

/** Not `crypto.randomUUID`, which browsers withhold over plain HTTP. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

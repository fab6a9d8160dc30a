/** The module and the weights: where they are, and whether this device has them. */

import douDizhuWeights from 'dou-dizhu-weights.bin?url';
import gomokuWeights from 'gomoku-weights.bin?url';
import { ApiError } from '../api/error';
import plainModule from './built/plain.wasm?url';
import simdModule from './built/simd.wasm?url';
import { hasSimd } from './simd';
import { WEIGHTS_CACHE } from './weights-cache';

/** The games whose stronger bots need more than the module. */
const WEIGHTS: Partial<Record<string, string>> = {
  'dou-dizhu': douDizhuWeights,
  gomoku: gomokuWeights,
};

export function moduleUrl(): string {
  return hasSimd() ? simdModule : plainModule;
}

/** Browsers withhold caches over plain HTTP. Only their ordinary cache keeps a file then. */
async function fromCache(url: string): Promise<Response | undefined> {
  return globalThis.caches?.match(url).catch(() => undefined);
}

export async function hasModule(): Promise<boolean> {
  return Boolean(await fromCache(moduleUrl()));
}

/** Whether every bot of `game` has what it needs besides the module. */
export async function hasWeights(game: string): Promise<boolean> {
  const url = WEIGHTS[game];
  return !url || Boolean(await fromCache(url));
}

/** Downloads the game's weights for later, unless it has none or they are here. */
export async function keepWeights(game: string): Promise<void> {
  if (!(await hasWeights(game))) await loadWeights(game);
}

/** The game's weights, or null if it has none. They are kept once they have been downloaded. */
export async function loadWeights(game: string): Promise<ArrayBuffer | null> {
  const url = WEIGHTS[game];
  if (!url) return null;
  try {
    return await ((await fromCache(url)) ?? (await download(url))).arrayBuffer();
  } catch {
    throw new ApiError({ code: 'no_weights' });
  }
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  // A Wi-Fi's sign-in page answers every address, and must not be kept in their place.
  const isPage = response.headers.get('Content-Type')?.includes('html');
  if (!response.ok || isPage) throw new Error(`${url} is not to be had.`);
  // A full disk need not stop this game.
  await keep(url, response.clone()).catch(() => undefined);
  return response;
}

async function keep(url: string, response: Response): Promise<void> {
  await (await caches.open(WEIGHTS_CACHE)).put(url, response);
}

/** The real rules and bots for a test's own use, from the committed module. */

import { readFileSync } from 'node:fs';
import { answer, initSync, supplyWeights } from '../../src/engine/built/bindings.js';
import type { Answer, Arguments, CallName } from '../../src/engine/calls';
import { readAnswer, writeCall } from '../../src/engine/wire';

const read = (path: string): Buffer<ArrayBuffer> =>
  readFileSync(new URL(`../../${path}`, import.meta.url));

initSync({ module: read('src/engine/built/simd.wasm') });
supplyWeights('gomoku', read('gomoku-weights.bin'));

export function askRules<Name extends CallName>(
  name: Name,
  given: Arguments<Name>,
  thinkMs = Infinity,
): Answer<Name> {
  return readAnswer<Name>(answer(writeCall(name, given), thinkMs));
}

/** The real rules and bots for a test's own use, from the committed module. */

import { readFileSync } from 'node:fs';
import { answer, initSync } from '../../src/engine/built/bindings.js';
import type { Answer, Arguments, CallName } from '../../src/engine/calls';
import { readAnswer, writeCall } from '../../src/engine/wire';

initSync({ module: readFileSync(new URL('../../src/engine/built/simd.wasm', import.meta.url)) });

export function askRules<Name extends CallName>(
  name: Name,
  given: Arguments<Name>,
  thinkMs = Infinity,
): Answer<Name> {
  return readAnswer<Name>(answer(writeCall(name, given), thinkMs));
}

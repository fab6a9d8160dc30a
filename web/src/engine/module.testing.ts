/** The real rules for a unit test, from the committed module. */

import { answer, initSync } from './built/bindings.js';
import type { Answer, Arguments, CallName } from './calls';
import { readAnswer, writeCall } from './wire';

const [dataUrl = ''] = Object.values(
  import.meta.glob<string>('./built/simd.wasm', {
    query: '?url&inline',
    import: 'default',
    eager: true,
  }),
);
initSync({ module: await (await fetch(dataUrl)).arrayBuffer() });

export function askRules<Name extends CallName>(name: Name, given: Arguments<Name>): Answer<Name> {
  return readAnswer(answer(writeCall(name, given), Infinity));
}

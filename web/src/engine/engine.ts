/** The rules, on the page's own thread. A step takes too little time to need a worker. */

import initialise, { answer } from './built/bindings';
import type { Answer, Arguments, CallName } from './calls';
import { moduleUrl } from './files';
import { readAnswer, writeCall } from './wire';

export interface Engine {
  /** For the workers, so that the module is fetched and compiled once. */
  module: WebAssembly.Module;
  /** It answers at once, so it can be called inside a transaction of the browser's database. */
  call<Name extends CallName>(name: Name, given: Arguments<Name>): Answer<Name>;
}

export async function startEngine(): Promise<Engine> {
  const response = await fetch(moduleUrl());
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  // Not streamed: that fails where a proxy gives the file another content type.
  const module = await WebAssembly.compile(await response.arrayBuffer());
  await initialise({ module_or_path: module });
  return { module, call: (name, given) => readAnswer(answer(writeCall(name, given), Infinity)) };
}

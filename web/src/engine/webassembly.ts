/** A module that has only its header. */
const EMPTY_MODULE = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

let canRun: boolean | undefined;

/**
 * Safari's Lockdown Mode has no WebAssembly. A browser that does not know the content security
 * policy's `wasm-unsafe-eval` has it, but refuses to run it.
 */
export function canRunWebAssembly(): boolean {
  return (canRun ??= runsEmptyModule());
}

function runsEmptyModule(): boolean {
  try {
    new WebAssembly.Instance(new WebAssembly.Module(EMPTY_MODULE));
    return true;
  } catch {
    return false;
  }
}

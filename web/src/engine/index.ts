import { ApiError } from '../api/error';
import type { Engine } from './engine';
import { canRunWebAssembly } from './webassembly';

let loading: Promise<Engine> | null = null;

/** Loads the module when it is first needed. Its script is no part of the first screen either. */
export function loadEngine(): Promise<Engine> {
  if (!canRunWebAssembly()) return Promise.reject(new ApiError({ code: 'no_webassembly' }));
  return (loading ??= import('./engine')
    .then(({ startEngine }) => startEngine())
    .catch((cause: unknown) => {
      loading = null;
      console.warn('The module for offline play did not load.', cause);
      throw new ApiError({ code: 'no_module' });
    }));
}

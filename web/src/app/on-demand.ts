import { ApiError } from '../api/error';
import { network } from '../api/network.svelte';
import { stored } from '../device/storage';

/** What the last reload was meant to fetch. */
const reloadedFor = stored<string>('reloaded-for', 'tab');

/** Runs a dynamic import of the code called `name`, and fails as a request does. */
export async function importOnDemand<Code>(name: string, load: () => Promise<Code>): Promise<Code> {
  try {
    const code = await load();
    if (reloadedFor.read() === name) reloadedFor.write(null);
    return code;
  } catch {
    // If the server answers, a deploy has replaced the file or the browser remembers a failed
    // import. A reload cures both; the stored name keeps it from looping.
    if ((await network.probe()) && reloadedFor.read() !== name) {
      reloadedFor.write(name);
      location.reload();
    }
    throw new ApiError({ code: 'network' });
  }
}

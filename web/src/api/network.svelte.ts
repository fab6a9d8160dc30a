import { languageTag } from '../i18n/index.svelte';
import { ApiError } from './error';

const REQUEST_TIMEOUT_MS = 15_000;
const PROBE_INTERVAL_MS = 4_000;

/**
 * Whether the server answers. `navigator.onLine` cannot tell: a home network without internet
 * is fine, and a working Wi-Fi with a stopped server is not.
 */
class Network {
  reachable: boolean = $state(true);
  /** Rises each time the server comes back, for screens to load again. */
  recoveries: number = $state(0);
  #nextProbe?: ReturnType<typeof setTimeout>;

  async fetch(request: Request): Promise<Response> {
    request.headers.set('Accept-Language', languageTag());
    const patience = new AbortController();
    const deadline = setTimeout(() => patience.abort(), REQUEST_TIMEOUT_MS);
    try {
      const response = await fetch(request, { signal: patience.signal });
      // A download that has begun takes as long as its size needs.
      if (response.headers.has('Content-Disposition')) clearTimeout(deadline);
      if (!this.reachable) this.recoveries += 1;
      this.reachable = true;
      return response;
    } catch {
      this.reachable = false;
      clearTimeout(this.#nextProbe);
      this.#nextProbe = setTimeout(() => void this.probe(), PROBE_INTERVAL_MS);
      throw new ApiError({ code: 'network' });
    }
  }

  async probe(): Promise<boolean> {
    await this.fetch(new Request('/healthz', { cache: 'no-store' })).catch(() => undefined);
    return this.reachable;
  }
}

export const network = new Network();

import { parseRoute } from './routes';

/** How many of our own entries lie behind this one in the tab's history. */
function depth(): number {
  return (history.state as { depth?: number } | null)?.depth ?? 0;
}

class Router {
  path: string = $state(location.pathname);
  /** For a screen that follows its address's query; `parameter` reads it only once. */
  query: string = $state(location.search);
  /** The open sheet lives in the address's fragment, so that Back closes it. */
  sheet: string = $state(location.hash.slice(1));

  sync(): void {
    this.path = location.pathname;
    this.query = location.search;
    this.sheet = location.hash.slice(1);
  }

  parameter(name: string): string | null {
    return new URLSearchParams(location.search).get(name);
  }

  /** Changes the address's query, and not the screen. A missing value leaves its parameter alone. */
  setParameters(values: Record<string, unknown>): void {
    const given = Object.entries(values).filter(([, value]) => (value ?? null) !== null);
    const changes = given.map(([name, value]) => [name, String(value)]);
    const all = Object.fromEntries([...new URLSearchParams(location.search), ...changes]);
    if (given.length > 0) this.replace(`?${new URLSearchParams(all)}`);
  }

  go(address: string): void {
    history.pushState({ depth: depth() + 1 }, '', address);
    this.sync();
  }

  /** Leaves a screen that Back should not return to, such as a form that has done its job. */
  replace(address: string): void {
    history.replaceState({ depth: depth() }, '', address);
    this.sync();
  }

  /** Goes back, or to `fallback` for someone who came straight here by a link. */
  back(fallback = '/'): void {
    if (depth() > 0) history.back();
    else this.replace(fallback);
  }

  /**
   * For moving on once a request is answered. These do nothing if the player has left the present
   * screen by then, so a slow answer never takes them from the one that they went to.
   */
  fromHere(): Pick<Router, 'go' | 'replace' | 'back'> {
    const { path } = this;
    return {
      go: (address) => this.path === path && this.go(address),
      replace: (address) => this.path === path && this.replace(address),
      back: (fallback) => this.path === path && this.back(fallback),
    };
  }

  openSheet(name: string): void {
    this.go(`#${name}`);
  }

  closeSheet(): void {
    if (!this.sheet) return;
    // At once, and not when history gets there, or a double tap would go back twice.
    this.sheet = '';
    this.back(location.pathname);
  }

  /** Turns a plain click on a link to one of our screens into a change of screen. */
  followLink(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const wantsNewTab = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
    if (!link || wantsNewTab || event.defaultPrevented || link.origin !== location.origin) return;
    if (parseRoute(link.pathname).screen === 'not-found') return;
    event.preventDefault();
    if (link.hasAttribute('data-replace')) this.replace(link.href);
    else this.go(link.href);
  }
}

export const router = new Router();

const PREFIX = 'ambush.';

/** A JSON value in the browser's storage. Where storage is blocked or full, it is simply not kept. */
export interface Stored<T> {
  read(): T | null;
  write(value: T | null): void;
  /** Calls `listener` whenever another tab changes the value, for as long as the page lasts. */
  onChange(listener: () => void): void;
}

/** `device` outlives the browser; `tab` outlives only a reload. */
export function stored<T>(name: string, scope: 'device' | 'tab' = 'device'): Stored<T> {
  const key = PREFIX + name;
  const storage = (): Storage => (scope === 'device' ? localStorage : sessionStorage);
  // Stands in for storage that refuses writes, so that the value lasts as long as the page.
  let unsaved: { value: T | null } | null = null;
  return {
    read() {
      if (unsaved) return unsaved.value;
      try {
        return JSON.parse(storage().getItem(key) ?? 'null') as T | null;
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value === null) storage().removeItem(key);
        else storage().setItem(key, JSON.stringify(value));
        unsaved = null;
      } catch {
        unsaved = { value };
      }
    },
    onChange(listener) {
      globalThis.addEventListener?.('storage', (event) => event.key === key && listener());
    },
  };
}

/** Removes every stored value, of the device and of this tab, except those named in `kept`. */
export function clearStorageExcept(...kept: string[]): void {
  try {
    for (const storage of [localStorage, sessionStorage]) {
      const ours = Object.keys(storage).filter((key) => key.startsWith(PREFIX));
      for (const key of ours) if (!kept.includes(key.slice(PREFIX.length))) storage.removeItem(key);
    }
  } catch {
    // Blocked storage holds nothing.
  }
}

/** Timers by name. Starting one again replaces it. */
export class NamedTimers<Name extends string> {
  readonly #running = new Map<Name, ReturnType<typeof setTimeout>>();

  start(name: Name, milliseconds: number, action: () => void): void {
    this.cancel(name);
    const fire = (): void => {
      this.#running.delete(name);
      action();
    };
    this.#running.set(name, setTimeout(fire, milliseconds));
  }

  isRunning(name: Name): boolean {
    return this.#running.has(name);
  }

  cancel(name: Name): void {
    clearTimeout(this.#running.get(name));
    this.#running.delete(name);
  }

  cancelAll(): void {
    for (const name of this.#running.keys()) this.cancel(name);
  }
}

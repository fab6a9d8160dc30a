/** A wall clock that is this far ahead has been set, or has run on while the phone slept. */
const JUMP_MS = 2_000;

/** The time of day, counted on the monotonic clock, so that a change of date costs nobody a turn. */
export class MatchClock {
  #offset = Date.now() - performance.now();

  now(): number {
    return performance.now() + this.#offset;
  }

  /** Moves on to `time`, if that is later. */
  advanceTo(time: number): void {
    this.#offset += Math.max(0, time - this.now());
  }

  /** Catches up with a wall clock that has jumped ahead, and tells whether it had. */
  catchUp(): boolean {
    const hasJumped = Date.now() - this.now() > JUMP_MS;
    if (hasJumped) this.advanceTo(Date.now());
    return hasJumped;
  }
}

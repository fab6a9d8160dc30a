/** Where a replay stands, and whether it is moving on by itself. */
export class ReplayCursor {
  at: number = $state(0);
  isPlaying: boolean = $state(false);
  /** Rises with every change but a single step forward, the only one that a board can animate. */
  jumps: number = $state(0);

  readonly last: number;

  constructor(last: number, at: number) {
    this.last = last;
    this.at = this.#within(at);
  }

  goTo(frame: number): void {
    this.isPlaying = false;
    const next = this.#within(frame);
    if (next !== this.at && next !== this.at + 1) this.jumps += 1;
    this.at = next;
  }

  /** For the slider, which may pass many frames in a moment. None of them is acted out. */
  scrubTo(frame: number): void {
    this.goTo(frame);
    this.jumps += 1;
  }

  playOrPause(): void {
    const plays = !this.isPlaying;
    if (plays && this.at === this.last) this.goTo(0);
    this.isPlaying = plays;
  }

  playOn(): void {
    this.goTo(this.at + 1);
    this.isPlaying = this.at < this.last;
  }

  /** The address may ask for anything. */
  #within(frame: number): number {
    return Math.min(Math.max(Math.trunc(frame) || 0, 0), this.last);
  }
}

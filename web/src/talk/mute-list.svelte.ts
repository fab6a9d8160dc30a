import { stored } from '../device/storage';
import { StoredToggle } from '../device/stored-toggle.svelte';

/** Beyond this many, the players who were muted longest ago are forgotten. */
const MOST_MUTED = 200;

/** Whose talk this device hides. Unlike a block, the server knows nothing of it. */
class MuteList {
  readonly everyone = new StoredToggle('talk-muted');

  readonly #saved = stored<string[]>('muted-players');
  #players: string[] = $state.raw(this.#read());

  constructor() {
    this.#saved.onChange(() => (this.#players = this.#read()));
  }

  has(userId: string): boolean {
    return this.#players.includes(userId);
  }

  set(userId: string, isMuted: boolean): void {
    const others = this.#read().filter((id) => id !== userId);
    this.#players = isMuted ? [...others, userId].slice(-MOST_MUTED) : others;
    this.#saved.write(this.#players);
  }

  #read(): string[] {
    return [this.#saved.read() ?? []].flat();
  }
}

export const muteList = new MuteList();

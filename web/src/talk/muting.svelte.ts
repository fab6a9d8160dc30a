import { RememberedSwitch } from '../device/remembered.svelte';
import { stored } from '../device/storage';

/** Beyond this many, the players who were muted longest ago are forgotten. */
const MOST_MUTED = 200;

/** Whose talk this device hides. Unlike a block, the server knows nothing of it. */
class Muting {
  readonly everyone = new RememberedSwitch('talk-muted');

  readonly #saved = stored<string[]>('muted-players');
  #players: string[] = $state.raw([this.#saved.read() ?? []].flat());

  has(userId: string): boolean {
    return this.#players.includes(userId);
  }

  set(userId: string, isMuted: boolean): void {
    const others = this.#players.filter((id) => id !== userId);
    this.#players = isMuted ? [...others, userId].slice(-MOST_MUTED) : others;
    this.#saved.write(this.#players);
  }
}

export const muting = new Muting();

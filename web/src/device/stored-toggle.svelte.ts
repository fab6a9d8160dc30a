import { stored, type Stored } from './storage';

/** A switch that is off at first, and that the device remembers. */
export class StoredToggle {
  isOn: boolean = $state(false);

  readonly #saved: Stored<boolean>;

  constructor(name: string) {
    this.#saved = stored(name);
    this.isOn = this.#saved.read() === true;
    this.#saved.onChange(() => (this.isOn = this.#saved.read() === true));
  }

  flip(): void {
    this.isOn = !this.isOn;
    this.#saved.write(this.isOn);
  }
}

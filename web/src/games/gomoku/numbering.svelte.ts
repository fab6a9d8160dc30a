import { stored } from '../../app/storage';

const saved = stored<boolean>('gomoku-numbers');

/** Whether stones carry their move numbers. The device remembers it. */
export const numbering = $state({ shown: saved.read() === true });

export function switchNumbering(): void {
  numbering.shown = !numbering.shown;
  saved.write(numbering.shown);
}

import { VOICES, type Sound } from '../../audio/synth';

/** A stone on wood: a click, and the board's knock under it. */
const clack = (hertz: number): Sound => [
  { voice: VOICES.rustle, hertz: hertz * 7, at: 0, seconds: 0.018 },
  { voice: VOICES.thump, hertz, glideTo: hertz / 2, at: 0, seconds: 0.04 },
];

export const SOUNDS = {
  black: clack(420),
  white: clack(520),
  undo: [{ voice: VOICES.pluck, hertz: 660, glideTo: 300, at: 0, seconds: 0.12 }],
} satisfies Record<string, Sound>;

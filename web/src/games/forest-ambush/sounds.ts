import { notesOf, VOICES, type Sound } from '../../audio/synth';

export const SOUNDS = {
  flip: [
    { voice: VOICES.rustle, hertz: 1500, glideTo: 5000, at: 0, seconds: 0.12 },
    ...notesOf(VOICES.marimba, 0.07, '. D5 A5 -'),
  ],
  step: [
    { voice: VOICES.pluck, hertz: 330, glideTo: 660, at: 0, seconds: 0.09 },
    { voice: VOICES.thump, hertz: 260, glideTo: 130, at: 0.28, seconds: 0.06 },
  ],
  capture: [
    { voice: VOICES.thump, hertz: 320, glideTo: 80, at: 0.28, seconds: 0.12 },
    { voice: VOICES.rustle, hertz: 900, at: 0.28, seconds: 0.06 },
    ...notesOf(VOICES.bell, 0.08, '. . . . . E5 G5 C6 -'),
  ],
  explosion: [
    { voice: VOICES.rustle, hertz: 1400, glideTo: 90, at: 0.28, seconds: 0.5 },
    { voice: VOICES.thump, hertz: 170, glideTo: 35, at: 0.28, seconds: 0.4 },
  ],
  dusk: notesOf(VOICES.flute, 0.22, '. . A4 F4 - . A4 D4 - -'),
} satisfies Record<string, Sound>;

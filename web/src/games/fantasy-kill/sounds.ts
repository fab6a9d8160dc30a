import { notesOf, VOICES, type Sound } from '../../audio/synth';

export const SOUNDS = {
  landing: [{ voice: VOICES.thump, hertz: 220, glideTo: 90, at: 0, seconds: 0.08 }],
  basic: notesOf(VOICES.marimba, 0.07, 'C5 G5'),
  same: notesOf(VOICES.bell, 0.11, 'A5 A5 -'),
  plus: notesOf(VOICES.bell, 0.08, 'E5 G5 C6 -'),
  chain: notesOf(VOICES.marimba, 0.05, 'E5 G5 A5 D6'),
  wall: notesOf(VOICES.bass, 0.1, 'C3 G3 -'),
  draw: notesOf(VOICES.horn, 0.14, 'D4 D4 G4 - A4 - -'),
} satisfies Record<string, Sound>;

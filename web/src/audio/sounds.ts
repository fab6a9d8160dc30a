import { notesOf, VOICES, type Sound } from './synth';

/** The table's own sounds. Each game keeps those of its moves in its folder. */
export const SOUNDS = {
  tap: notesOf(VOICES.marimba, 0.05, 'A5'),
  refused: notesOf(VOICES.horn, 0.11, 'E4 C4 -'),
  tick: notesOf(VOICES.marimba, 0.04, 'E6'),
  lowTime: notesOf(VOICES.bell, 0.12, 'A5 E5 A5 E5 -'),
  offer: notesOf(VOICES.bell, 0.14, 'G5 D6 -'),
  call: notesOf(VOICES.bell, 0.13, 'C6 E6 G6 - C6 E6 G6 - -'),
  spin: notesOf(
    VOICES.marimba,
    0.04,
    'C6 D6 C6 D6 C6 . D6 . C6 . D6 . . C6 . . D6 . . . C6 . . . . D6',
  ),
  chosen: notesOf(VOICES.bell, 0.1, 'G5 C6 E6 - -'),
  win: [
    ...notesOf(VOICES.horn, 0.12, 'G4 C5 E5 G5 - E5 A5 - C6 - - -'),
    ...notesOf(VOICES.bell, 0.12, '. . . . . . . . E6 G6 C7 -'),
  ],
  loss: notesOf(VOICES.flute, 0.2, 'A4 G4 E4 - D4 G4 - -'),
  draw: notesOf(VOICES.marimba, 0.16, 'C5 F5 D5 G5 - -'),
} satisfies Record<string, Sound>;

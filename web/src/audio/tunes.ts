import type { Settings } from '../device/setting-values';
import { notesOf, stepsOf, VOICES, type Note, type Voice } from './synth';

export interface Tune {
  stepSeconds: number;
  stepsPerBar: number;
  /** The first part is the melody. A shorter part repeats beneath it. */
  parts: { voice: Voice; score: string }[];
}

export const TUNES: Record<Settings['tune'], Tune> = {
  // A stroll in C major, on the marimba.
  morning: {
    stepSeconds: 0.29,
    stepsPerBar: 8,
    parts: [
      {
        voice: VOICES.marimba,
        score: `E5 - G5 E5 D5 C5 D5 - | E5 - A5 - G5 E5 C5 - | A4 C5 D5 - F5 - E5 D5 | D5 - G4 A4 B4 - D5 - |
                E5 - G5 E5 C6 - G5 - | A5 G5 E5 - C5 D5 E5 - | F5 - A5 F5 D5 - G5 B4 | C5 - - - . . G4 . |
                G5 - . G5 A5 G5 E5 - | C6 - . A5 G5 A5 E5 - | F5 A5 C6 - A5 - F5 E5 | D5 E5 G5 - D5 - . . |
                E5 G5 C6 - D6 C6 G5 - | A5 - E5 G5 A5 - C6 - | A5 G5 F5 - G5 - D5 E5 | C5 - - - . . . .`,
      },
      {
        voice: VOICES.pluck,
        score: `. E4 G4 . . E4 G4 . | . E4 A4 . . E4 A4 . | . F4 A4 . . F4 A4 . | . D4 G4 . . D4 G4 . |
                . E4 G4 . . E4 G4 . | . E4 A4 . . E4 A4 . | . F4 A4 . . D4 G4 . | . E4 G4 E4 C4 - . .`,
      },
      {
        voice: VOICES.bass,
        score: `C3 - - . G3 - - . | A2 - - . E3 - - . | F3 - - . C3 - - . | G3 - - . D3 - - . |
                C3 - - . G3 - - . | A2 - - . E3 - - . | F3 - - . G3 - - . | C3 - - . C3 - - .`,
      },
    ],
  },
  // A skipping march in G major, for flute and shaker.
  parade: {
    stepSeconds: 0.19,
    stepsPerBar: 6,
    parts: [
      {
        voice: VOICES.flute,
        score: `G4 . B4 D5 . B4 | G5 - D5 B4 - . | C5 . E5 G5 E5 C5 | A4 - D5 F#5 - . |
                G5 . F#5 G5 . D5 | E5 G5 E5 B4 - . | C5 E5 C5 A4 . F#4 | G4 - - . . D5 |
                B5 - G5 D5 . G5 | B5 A5 G5 D5 - . | E5 . G5 C6 - G5 | A5 F#5 D5 A5 - . |
                G5 . D5 B4 D5 G5 | B5 - G5 E5 - . | E5 G5 E5 D5 . F#5 | G5 - - . . .`,
      },
      {
        voice: VOICES.bass,
        score: `G3 - . D3 - . | G3 - . D3 - . | C3 - . G3 - . | D3 - . A3 - . |
                G3 - . D3 - . | E3 - . B3 - . | C3 - . D3 - . | G3 - D3 G3 - .`,
      },
      { voice: VOICES.shaker, score: 'C8 . G8 C8 . G8 | C8 . G8 C8 G8 G8' },
    ],
  },
  // A music-box waltz on the five-note scale of F.
  fireflies: {
    stepSeconds: 0.36,
    stepsPerBar: 6,
    parts: [
      {
        voice: VOICES.bell,
        score: `A5 - - C6 G5 - | F5 - D5 - - - | D5 - F5 G5 D6 - | C6 - G5 - - - |
                A5 - C6 - F6 - | D6 - - C6 A5 - | G5 - D5 - C5 G5 | F5 - - - - - |
                C5 - F5 - A5 G5 | A5 - D6 - - - | F6 - D6 C6 D6 - | G5 - - A5 C6 - |
                A5 - G5 F5 C5 - | D5 - A5 - F5 - | D5 F5 G5 - C6 G5 | F5 - - - - -`,
      },
      {
        voice: VOICES.pluck,
        score: `F3 - C4 - A4 - | D3 - A3 - F4 - | Bb2 - F3 - D4 - | C3 - G3 - E4 - |
                F3 - C4 - A4 - | D3 - A3 - F4 - | Bb2 - G3 - C4 - | F3 - C4 - F4 -`,
      },
    ],
  },
};

/** One round of a tune: its length, and its notes in order of time. */
export function arrangeTune({ parts, stepSeconds }: Tune): { seconds: number; notes: Note[] } {
  const steps = Math.max(...parts.map(({ score }) => stepsOf(score).length));
  const notes = parts.flatMap(({ voice, score }) =>
    notesOf(voice, stepSeconds, `${score} `.repeat(steps / stepsOf(score).length)),
  );
  return { seconds: steps * stepSeconds, notes: notes.sort((a, b) => a.at - b.at) };
}

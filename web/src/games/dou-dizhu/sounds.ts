import { notesOf, VOICES, type Note, type Sound } from '../../audio/synth';

const flick = (at: number): Note => ({ voice: VOICES.rustle, hertz: 3200, at, seconds: 0.02 });

const boom = (at: number): Sound => [
  { voice: VOICES.thump, hertz: 150, glideTo: 32, at, seconds: 0.45 },
  { voice: VOICES.rustle, hertz: 1100, glideTo: 90, at, seconds: 0.5 },
];

/** One flick a card, `gapSeconds` apart. */
export function dealSound(cards: number, gapSeconds: number): Sound {
  return Array.from({ length: cards }, (_, index) => flick(index * gapSeconds));
}

export const SOUNDS = {
  raise: [flick(0)],
  play: [flick(0), { voice: VOICES.thump, hertz: 240, glideTo: 110, at: 0.01, seconds: 0.05 }],
  pass: notesOf(VOICES.pluck, 0.07, 'G4 D4'),
  bid: notesOf(VOICES.marimba, 0.08, 'E5 A5'),
  yourTurn: notesOf(VOICES.bell, 0.09, '. . . E6'),
  fewCards: notesOf(VOICES.horn, 0.08, '. . A5 . A5'),
  bomb: [{ voice: VOICES.flute, hertz: 1500, glideTo: 500, at: 0, seconds: 0.35 }, ...boom(0.35)],
  rocket: [
    { voice: VOICES.rustle, hertz: 200, glideTo: 4000, at: 0, seconds: 0.6 },
    { voice: VOICES.flute, hertz: 260, glideTo: 2000, at: 0, seconds: 0.8 },
    ...boom(0.8),
  ],
  plane: [
    { voice: VOICES.horn, hertz: 190, glideTo: 110, at: 0, seconds: 1.1 },
    { voice: VOICES.horn, hertz: 203, glideTo: 121, at: 0, seconds: 1.1 },
    { voice: VOICES.rustle, hertz: 1800, glideTo: 400, at: 0.1, seconds: 0.6 },
  ],
} satisfies Record<string, Sound>;

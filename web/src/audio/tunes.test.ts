import { expect, test } from 'vitest';
import { hertzOf, notesOf, stepsOf, VOICES } from './synth';
import { arrangeTune, TUNES } from './tunes';

test('notes have their concert pitches', () => {
  expect(['A4', 'C4', 'F#5', 'Bb2'].map((name) => Math.round(hertzOf(name)))).toEqual([
    440, 262, 740, 117,
  ]);
  expect(() => hertzOf('H4')).toThrow('"H4" is not a note');
});

test('a dash holds a note and a dot rests', () => {
  expect(notesOf(VOICES.bell, 0.5, 'A4 - | . A5')).toMatchObject([
    { hertz: 440, at: 0, seconds: 1 },
    { hertz: 880, at: 1.5, seconds: 0.5 },
  ]);
});

test.each(Object.entries(TUNES))('the parts of %s stay in step', (_, tune) => {
  for (const { score } of tune.parts) {
    const bars = score.split('|').map((bar) => stepsOf(bar).length);
    expect(new Set(bars)).toEqual(new Set([tune.stepsPerBar]));
    expect(16 % bars.length).toBe(0);
  }
  const { notes, seconds } = arrangeTune(tune);
  expect(seconds).toBeCloseTo(16 * tune.stepsPerBar * tune.stepSeconds);
  for (const { voice } of tune.parts) {
    const lastNote = notes.findLast((note) => note.voice === voice);
    expect(seconds - (lastNote?.at ?? 0)).toBeLessThan(tune.stepsPerBar * tune.stepSeconds + 0.01);
  }
});

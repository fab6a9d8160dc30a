/** A tiny synthesiser. Every sound in the client is made here, so there is nothing to download. */

export interface Voice {
  /** An oscillator's shape, or filtered noise for drums and rustles. */
  wave: OscillatorType | 'noise';
  volume: number;
  /** Seconds to reach full volume. */
  attack: number;
  /** Struck voices die away at once; blown ones hold until the note ends. */
  held?: boolean;
  /** A quieter partial, as a multiple of the pitch, that gives the voice its colour. */
  overtone?: number;
}

export interface Note {
  voice: Voice;
  hertz: number;
  /** Seconds from the start of the sound. */
  at: number;
  seconds: number;
  glideTo?: number;
}

export type Sound = readonly Note[];

export const VOICES = {
  marimba: { wave: 'sine', volume: 0.5, attack: 0.004, overtone: 4 },
  bell: { wave: 'sine', volume: 0.36, attack: 0.004, overtone: 3 },
  pluck: { wave: 'triangle', volume: 0.2, attack: 0.006 },
  flute: { wave: 'sine', volume: 0.24, attack: 0.04, held: true, overtone: 2 },
  horn: { wave: 'triangle', volume: 0.3, attack: 0.02, held: true },
  bass: { wave: 'triangle', volume: 0.42, attack: 0.01 },
  thump: { wave: 'sine', volume: 0.8, attack: 0.003 },
  rustle: { wave: 'noise', volume: 0.6, attack: 0.01 },
  shaker: { wave: 'noise', volume: 0.12, attack: 0.003 },
} as const satisfies Record<string, Voice>;

const SILENT = 0.0001;
const OVERTONE_VOLUME = 0.18;
const SEMITONES: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2 };

/** The frequency of a note name such as `A4`, `F#5` or `Bb3`. */
export function hertzOf(name: string): number {
  const [, letter = '', accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  const semitone = SEMITONES[letter];
  if (semitone === undefined) throw new Error(`"${name}" is not a note such as F#5`);
  const shift = accidental === '#' ? 1 : accidental === 'b' ? -1 : 0;
  return 440 * 2 ** (Number(octave) - 4 + (semitone + shift) / 12);
}

/** The words of a score, one a step: a note's name, `-` to hold it, or `.` to rest. */
export function stepsOf(score: string): string[] {
  return score.split(/[\s|]+/).filter(Boolean);
}

export function notesOf(voice: Voice, stepSeconds: number, score: string): Note[] {
  const notes: Note[] = [];
  stepsOf(score).forEach((step, index) => {
    const previous = notes.at(-1);
    if (step === '-' && previous) previous.seconds += stepSeconds;
    else if (step !== '.') {
      notes.push({ voice, hertz: hertzOf(step), at: index * stepSeconds, seconds: stepSeconds });
    }
  });
  return notes;
}

/** Schedules `note` on `output`, counting its `at` from `origin` on the audio clock. */
export function playNote(output: AudioNode, note: Note, origin: number): void {
  const { voice } = note;
  const start = origin + note.at;
  // A struck note rings on a little, into the next.
  const end = start + (voice.held ? note.seconds : note.seconds * 1.8);

  const sound = (multiple: number, volume: number): void => {
    const { source, outlet, frequency } = createSource(output.context, voice.wave);
    frequency.setValueAtTime(note.hertz * multiple, start);
    if (note.glideTo) frequency.exponentialRampToValueAtTime(note.glideTo * multiple, end);
    const envelope = output.context.createGain();
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + voice.attack);
    if (voice.held) envelope.gain.linearRampToValueAtTime(volume * 0.7, end - note.seconds / 5);
    envelope.gain.exponentialRampToValueAtTime(SILENT, end);
    outlet.connect(envelope).connect(output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(end);
  };

  sound(1, voice.volume);
  if (voice.overtone) sound(voice.overtone, voice.volume * OVERTONE_VOLUME);
}

interface Source {
  source: AudioScheduledSourceNode;
  outlet: AudioNode;
  frequency: AudioParam;
}

let noise: AudioBuffer | undefined;

function createSource(context: BaseAudioContext, wave: Voice['wave']): Source {
  if (wave !== 'noise') {
    const source = new OscillatorNode(context, { type: wave });
    return { source, outlet: source, frequency: source.frequency };
  }
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise
      .getChannelData(0)
      .forEach((_, index, samples) => (samples[index] = Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(context, { type: 'bandpass' });
  return { source, outlet: source.connect(filter), frequency: filter.frequency };
}

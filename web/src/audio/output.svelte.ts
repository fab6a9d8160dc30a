import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { settings } from '../device/settings.svelte';
import { playNote, type Sound } from './synth';
import { arrangeTune, TUNES, type Tune } from './tunes';

const MUSIC_VOLUME = 0.25;
const EFFECTS_VOLUME = 0.55;
/** Notes are handed to the audio clock this far ahead, so a busy page does not make them late. */
const LOOKAHEAD_SECONDS = 0.8;
const SCHEDULE_INTERVAL_MS = 250;

let context: AudioContext | null = $state.raw(null);
let visible = $state(true);

export function playSound(sound: Sound, delaySeconds = 0): void {
  // Untracked, or an effect that plays a sound would play it again whenever a switch changes.
  untrack(() => {
    if (!context || !visible || settings.muted || !settings.effects) return;
    const output = createOutput(context, EFFECTS_VOLUME);
    for (const note of sound) playNote(output, note, context.currentTime + delaySeconds);
  });
}

/** Plays the chosen tune whenever the settings allow it and the page is in front. */
export function runAudio(): void {
  // Browsers start audio only from a gesture, and phones suspend it again after a call.
  const wake = (): void => {
    if (!('AudioContext' in window)) return;
    context ??= new AudioContext();
    if (context.state !== 'running') void context.resume();
  };
  $effect(() => on(window, 'click', wake, { capture: true }));
  $effect(() => on(window, 'pointerup', wake, { capture: true }));
  $effect(() => on(document, 'visibilitychange', () => (visible = !document.hidden)));

  $effect(() => {
    if (!context || !visible || settings.muted || !settings.music) return;
    return loop(context, TUNES[settings.tune]);
  });
}

function createOutput(audio: AudioContext, volume: number): GainNode {
  const output = new GainNode(audio, { gain: volume });
  output.connect(audio.destination);
  return output;
}

/** Repeats `tune` until the returned function is called. */
function loop(audio: AudioContext, tune: Tune): () => void {
  const { notes, seconds } = arrangeTune(tune);
  const output = createOutput(audio, MUSIC_VOLUME);
  const start = audio.currentTime + 0.1;
  let played = 0;

  const schedule = (): void => {
    const now = audio.currentTime;
    for (; ; played += 1) {
      const note = notes[played % notes.length];
      const origin = start + Math.floor(played / notes.length) * seconds;
      if (!note || origin + note.at > now + LOOKAHEAD_SECONDS) return;
      // After a stall, missed notes are dropped rather than played all at once.
      if (origin + note.at >= now) playNote(output, note, origin);
    }
  };
  schedule();
  const timer = setInterval(schedule, SCHEDULE_INTERVAL_MS);

  return () => {
    clearInterval(timer);
    output.gain.setTargetAtTime(0, audio.currentTime, 0.03);
  };
}

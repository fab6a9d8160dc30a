/** Speaking with a voice on the device. One thing is said at a time, and nothing waits its turn. */

import { settings } from '../device/settings.svelte';
import { language } from '../i18n/index.svelte';
import { localVoice } from './voices';

type Manner = Partial<Pick<SpeechSynthesisUtterance, 'rate' | 'pitch' | 'volume'>>;

/** A little slower than usual. */
const READING_RATE = 0.9;
const CALLING_RATE = 1.15;

const synthesis: SpeechSynthesis | undefined = globalThis.speechSynthesis;

let voiceChanges = $state(0);
let latest: SpeechSynthesisUtterance | undefined;
let isReading = false;
let isUnlocked = false;

// Most browsers list their voices a moment after they are first asked. Old Safari never tells.
synthesis?.addEventListener?.('voiceschanged', () => (voiceChanges += 1));

/** The voice for the present language, if the device has one. */
export function deviceVoice(): SpeechSynthesisVoice | undefined {
  void voiceChanges;
  return localVoice(synthesis?.getVoices() ?? [], language());
}

/** Cuts short whatever is being said. The result cuts `text` short, unless it already has been. */
function speak(text: string, manner: Manner): () => void {
  const voice = deviceVoice();
  if (!voice || !synthesis) return () => undefined;
  const utterance = new SpeechSynthesisUtterance(text);
  if (synthesis.speaking || synthesis.pending) synthesis.cancel();
  synthesis.speak(Object.assign(utterance, { voice, lang: voice.lang }, manner));
  latest = utterance;
  return () => {
    if (latest === utterance) synthesis.cancel();
  };
}

/** Reads a text that the player asked to hear. No call interrupts until the result is called. */
export function readAloud(text: string): () => void {
  const stop = speak(text, { rate: READING_RATE });
  isReading = true;
  return () => {
    isReading = false;
    stop();
  };
}

function mayCall(): boolean {
  return settings.effects && !settings.muted && !document.hidden && !isReading;
}

/** Calls a move out, as a sound effect. The result cuts it short. */
export function callOut(text: string, pitch: number): (() => void) | undefined {
  return mayCall() ? speak(text, { rate: CALLING_RATE, pitch }) : undefined;
}

/** Call it on a tap. On iOS a page may speak only once it has done so in answer to one. */
export function unlockSpeech(): void {
  if (isUnlocked || !mayCall() || !deviceVoice()) return;
  isUnlocked = true;
  if (!synthesis?.speaking) speak('', { volume: 0 });
}

/** A test's browser has no voices. This gives it a remote one, and a local one when asked. */

import type { Page } from '@playwright/test';

/** All that the page says from now on, each after its voice's language. */
export async function recordSpeech(page: Page): Promise<string[]> {
  const spoken: string[] = [];
  await page.exposeFunction('noteSpoken', (text: string) => spoken.push(text));
  await page.addInitScript(() => {
    const voices = [{ lang: 'en-US', localService: false }];
    Object.assign(window, {
      SpeechSynthesisUtterance: function (this: object, text: string) {
        Object.assign(this, { text });
      },
      addVoice() {
        voices.push({ lang: 'en-GB', localService: true });
        speechSynthesis.dispatchEvent(new Event('voiceschanged'));
      },
    });
    Object.assign(speechSynthesis, {
      getVoices: () => [...voices],
      speak: ({ text, lang }: SpeechSynthesisUtterance) =>
        text && Reflect.get(window, 'noteSpoken')(`${lang}: ${text}`),
    });
  });
  return spoken;
}

export async function addLocalVoice(page: Page): Promise<void> {
  await page.evaluate('addVoice()');
}

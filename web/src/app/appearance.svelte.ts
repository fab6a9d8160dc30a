import { MediaQuery } from 'svelte/reactivity';
import { settings } from '../device/settings.svelte';
import { languageTag } from '../i18n/index.svelte';

const prefersDark = new MediaQuery('prefers-color-scheme: dark');

export function theme(): 'light' | 'dark' {
  if (settings.theme !== 'auto') return settings.theme;
  return prefersDark.current ? 'dark' : 'light';
}

/** Keeps the document's language, theme and browser bar in step with the settings. */
export function applyAppearance(): void {
  const root = document.documentElement;

  $effect.pre(() => {
    root.lang = languageTag();
  });

  $effect.pre(() => {
    root.dataset.theme = theme();
    const sky = getComputedStyle(root).getPropertyValue('--sky-top');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', sky);
  });
}

import { MediaQuery } from 'svelte/reactivity';
import { languageTag } from '../i18n/index.svelte';
import { settings } from './settings.svelte';

/** Keeps the document's language, theme and browser bar in step with the settings. */
export function applyAppearance(): void {
  const root = document.documentElement;
  const prefersDark = new MediaQuery('prefers-color-scheme: dark');

  $effect.pre(() => {
    root.lang = languageTag();
  });

  $effect.pre(() => {
    const systemTheme = prefersDark.current ? 'dark' : 'light';
    root.dataset.theme = settings.theme === 'auto' ? systemTheme : settings.theme;
    const sky = getComputedStyle(root).getPropertyValue('--sky-top');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', sky);
  });
}

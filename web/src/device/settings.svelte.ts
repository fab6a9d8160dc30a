import { readSettings, type Settings } from './setting-values';
import { stored } from './storage';

const saved = stored<Settings>('settings');

export const settings: Settings = $state(readSettings(saved.read()));

$effect.root(() => {
  $effect(() => saved.write({ ...settings }));
});

import { readSettings, type Settings } from './setting-values';
import { stored } from './storage';

const saved = stored<Settings>('settings');

export const settings: Settings = $state(readSettings(saved.read()));

/** As this tab last read or wrote them. */
let known: Settings = { ...settings };

/** Writes only what was changed here, as a tab that slept may have missed another's changes. */
function save(now: Settings): void {
  const changes = Object.entries(now).filter(
    ([name, value]) => value !== known[name as keyof Settings],
  );
  known = now;
  saved.write({ ...now, ...saved.read(), ...Object.fromEntries(changes) });
}

saved.onChange(() => {
  known = readSettings(saved.read());
  Object.assign(settings, known);
});

$effect.root(() => {
  $effect(() => save({ ...settings }));
});

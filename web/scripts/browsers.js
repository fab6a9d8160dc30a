// The oldest version of each browser that `browserslist` in package.json names.
import browserslist from 'browserslist';

/** @typedef {{ name: string, version: string }} Browser */

/**
 * Negative if the first version is the earlier. As numbers, 15.10 would come before 15.4.
 * @param {string} first
 * @param {string} second
 */
export function compareVersions(first, second) {
  return first.localeCompare(second, 'en', { numeric: true });
}

/** @returns {Browser[]} */
function findOldest() {
  const all = browserslist(undefined, { path: import.meta.dirname }).map((entry) => {
    // Versions that behave alike share an entry, such as `ios_saf 15.6-15.8`.
    const [name = '', version = ''] = entry.split(/[ -]/);
    return { name, version };
  });
  all.sort((first, second) => compareVersions(first.version, second.version));
  return all.filter((browser) => browser === all.find(({ name }) => name === browser.name));
}

export const OLDEST_BROWSERS = findOldest();

/** The same browsers as Vite names them, such as `ios15.4`. */
export const BUILD_TARGETS = OLDEST_BROWSERS.map(
  ({ name, version }) => `${name === 'ios_saf' ? 'ios' : name}${version}`,
);

// What MDN's compatibility data says of the oldest supported browsers.
import { createRequire } from 'node:module';
import { compareVersions, OLDEST_BROWSERS } from '../browsers.js';

/** @import { BrowserName, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data' */

/** @type {Identifier} */
const DATA = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** MDN lists phones apart from computers, and browserslist has no old versions of Android's. */
const MDN_NAMES = /** @type {Record<string, BrowserName[]>} */ ({
  ios_saf: ['safari_ios'],
  safari: ['safari'],
  chrome: ['chrome', 'chrome_android'],
  firefox: ['firefox', 'firefox_android'],
});

const BROWSERS = OLDEST_BROWSERS.flatMap(({ name, version }) => {
  const names = MDN_NAMES[name];
  if (!names) throw new Error(`Add ${name} to MDN_NAMES in scripts/compatibility/support.js.`);
  return names.map((name) => ({ name, version }));
});

/**
 * @param {string} feature A path in the data, such as `css.selectors.has`.
 * @returns {Identifier | undefined}
 */
export function find(feature) {
  /** @type {Identifier | undefined} */
  let entry = DATA;
  for (const key of feature.split('.')) {
    entry = entry && Object.hasOwn(entry, key) ? entry[key] : undefined;
  }
  return entry;
}

/**
 * The names that the data lists directly under a feature.
 * @param {string} feature
 */
export function partsOf(feature) {
  return Object.keys(find(feature) ?? {}).filter((key) => key !== '__compat');
}

/**
 * A partial implementation counts, as the data calls many that have a small fault partial.
 * @param {SimpleSupportStatement} statement
 * @param {string} version
 */
function covers({ version_added, version_removed, flags, alternative_name }, version) {
  if (!version_added || version_added === 'preview' || flags || alternative_name) return false;
  const isAdded = compareVersions(version_added.replace('≤', ''), version) <= 0;
  const isRemoved = version_removed && compareVersions(version_removed, version) <= 0;
  return isAdded && !isRemoved;
}

/**
 * The oldest supported browsers that lack a feature. None lacks one that the data does not know.
 * @param {string} feature
 * @returns {string[]}
 */
export function browsersLacking(feature) {
  const support = find(feature)?.__compat?.support;
  if (!support) return [];
  // The build adds prefixes to styles, but not to script.
  const takesPrefix = feature.startsWith('css.');
  return BROWSERS.filter(({ name, version }) => {
    const statements = [support[name] ?? []].flat();
    return !statements.some((it) => covers(it, version) && (takesPrefix || !it.prefix));
  }).map(({ name, version }) => `${name} ${version}`);
}

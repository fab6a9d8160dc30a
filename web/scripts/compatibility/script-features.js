// Finds a global or a member in MDN's data.
import { browsersLacking, find, partsOf } from './support.js';

const isSupported = (/** @type {string} */ feature) => browsersLacking(feature).length === 0;

/** What only one maker's browsers have is not what our code means by a name. */
function isStandard(/** @type {string} */ feature) {
  const status = find(feature)?.__compat?.status;
  return Boolean(status?.standard_track && !status.experimental && !status.deprecated);
}

/** Globals that are the one instance of a type. */
const INSTANCES = new Map([
  ['navigator', 'Navigator'],
  ['document', 'Document'],
  ['crypto', 'Crypto'],
  ['performance', 'Performance'],
  ['screen', 'Screen'],
  ['history', 'History'],
]);

/** Our own objects have members of these names, which some browser types have only lately. */
const OWN_MEMBERS = ['capture', 'command', 'drop', 'login', 'role', 'share', 'sync', 'take'];

const TYPE_GROUPS = ['javascript.builtins', 'javascript.builtins.Intl', 'api'];
const TYPES = TYPE_GROUPS.flatMap((group) => partsOf(group).map((name) => `${group}.${name}`));

/** @returns {Map<string, string[]>} For a name such as `at`, that member of each type with one. */
function listMembers() {
  const members = new Map();
  // Code reaches a type that is itself missing only through some other name, which is reported.
  for (const type of TYPES.filter(isSupported)) {
    for (const name of partsOf(type)) {
      members.set(name, [...(members.get(name) ?? []), `${type}.${name}`]);
    }
  }
  return members;
}

const MEMBERS = listMembers();

/**
 * @param {string} name Such as `structuredClone`.
 * @returns {string | undefined}
 */
export function globalFeature(name) {
  return [`javascript.builtins.${name}`, `api.${name}`, `api.Window.${name}`].find(find);
}

/**
 * @param {string} owner A global, such as `Intl`.
 * @param {string} name Such as `Segmenter`.
 * @returns {string | undefined}
 */
export function featureOfGlobal(owner, name) {
  if (['window', 'globalThis', 'self'].includes(owner)) return globalFeature(name);
  if (INSTANCES.has(owner)) return [`api.${INSTANCES.get(owner)}.${name}`].find(find);
  if (owner === 'WebAssembly') return `webassembly.api.${name}`;
  return [`javascript.builtins.${owner}.${name}`, `api.${owner}.${name}_static`].find(find);
}

/**
 * @param {string} type As TypeScript names it, such as `URLSearchParams`.
 * @param {string} name Such as `size`.
 * @returns {string | undefined}
 */
export function featureOfType(type, name) {
  const plain = type === 'IteratorObject' ? 'Iterator' : type.replace(/^Readonly/, '');
  return TYPE_GROUPS.map((group) => `${group}.${plain}.${name}`).find(find);
}

/**
 * A member of an unknown object. It is a missing feature only if no type has it in every browser.
 * @param {string} name Such as `toReversed`.
 * @returns {string | undefined}
 */
export function memberFeature(name) {
  if (OWN_MEMBERS.includes(name)) return undefined;
  const features = MEMBERS.get(name) ?? [];
  return features.some(isSupported) ? undefined : features.find(isStandard);
}

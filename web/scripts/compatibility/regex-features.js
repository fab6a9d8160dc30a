import { RegExpParser, visitRegExpAST } from '@eslint-community/regexpp';

/**
 * The build cannot rewrite these for an old browser, where they throw when the line runs.
 * @param {string} pattern
 * @param {string} flags
 * @returns {string[]}
 */
export function regexFeatures(pattern, flags) {
  const [unicode, unicodeSets] = [flags.includes('u'), flags.includes('v')];
  const features = unicodeSets ? ['javascript.builtins.RegExp.unicodeSets'] : [];
  const note = (/** @type {string} */ name) =>
    features.push(`javascript.regular_expressions.${name}`);
  const groupNames = new Set();

  const tree = new RegExpParser().parsePattern(pattern, 0, pattern.length, {
    unicode,
    unicodeSets,
  });
  visitRegExpAST(tree, {
    onAssertionEnter({ kind }) {
      if (kind === 'lookbehind') note('lookbehind_assertion');
    },
    onModifiersEnter() {
      note('modifier');
    },
    onCapturingGroupEnter({ name }) {
      if (groupNames.has(name)) note('named_capturing_group.duplicate_named_capturing_groups');
      if (name) groupNames.add(name);
    },
  });
  return features;
}

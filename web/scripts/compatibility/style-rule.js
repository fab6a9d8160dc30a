// Reports CSS that a supported browser lacks, in a component's `<style>` and `style:` directives.
import { featureRule } from './rule.js';
import { styleFeatures } from './style-features.js';

/** @import { AST } from 'svelte-eslint-parser' */

export const styleRule = featureRule((check, { sourceCode }) => ({
  /** @param {AST.SvelteStyleElement} element */
  SvelteStyleElement({ children: [text] }) {
    if (!text) return;
    for (const { feature, offset } of styleFeatures(text.value)) {
      const start = sourceCode.getLocFromIndex(text.range[0] + offset);
      check(feature, { start, end: start });
    }
  },

  /** @param {AST.SvelteStyleDirective} directive */
  SvelteStyleDirective({ key, value, loc }) {
    // A number stands in for each expression, so that the unit after it is seen.
    const text = value.map((part) => (part.type === 'SvelteLiteral' ? part.value : '1')).join('');
    for (const { feature } of styleFeatures(`*{${key.name.name}:${text}}`)) check(feature, loc);
  },
}));

// Finds the features that a style sheet uses, by their names in MDN's data.
import { parse, walk } from 'css-tree';
import { find, partsOf } from './support.js';

/** @import { CssNode, WalkContext } from 'css-tree' */

/** The data has one entry for each of these families of units. */
const UNIT_FAMILIES = Object.entries({
  container_query_length_units: /^cq(w|h|i|b|min|max)$/,
  viewport_percentage_units_dynamic: /^dv(w|h|i|b|min|max)$/,
  viewport_percentage_units_large: /^lv(w|h|i|b|min|max)$/,
  viewport_percentage_units_small: /^sv(w|h|i|b|min|max)$/,
});

const COLOUR_FUNCTION = /^(rgba?|hsla?|hwb|(ok)?(lab|lch)|color)$/;

/** Where the data keeps functions, such as `css.types.color` for `color-mix`. */
const FUNCTION_GROUPS = ['css.types', ...partsOf('css.types').map((type) => `css.types.${type}`)];

/**
 * @param {CssNode} node
 * @param {WalkContext} within
 * @returns {string | undefined}
 */
function featureOf(node, { declaration, function: call }) {
  switch (node.type) {
    case 'Atrule':
      return `css.at-rules.${node.name}`;
    case 'Feature':
      return `css.at-rules.media.${node.name.replace(/^(min|max)-/, '')}`;
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return `css.selectors.${node.name}`;
    case 'Nth':
      return node.selector ? 'css.selectors.nth-child.of_syntax' : undefined;
    case 'Declaration':
      return `css.properties.${node.property}`;
    case 'Dimension': {
      const family = UNIT_FAMILIES.find(([, units]) => units.test(node.unit));
      return `css.types.length.${family?.[0] ?? node.unit}`;
    }
    case 'Function':
      return FUNCTION_GROUPS.map((group) => `${group}.${node.name}`).find(find);
    case 'Identifier':
      if (node.name === 'from' && COLOUR_FUNCTION.test(call?.name ?? '')) {
        return 'css.types.color.rgb.relative_syntax';
      }
      return declaration ? `css.properties.${declaration.property}.${node.name}` : undefined;
  }
}

/**
 * Leaves out all that `@supports` guards. Nesting and ranges in media queries are left out too,
 * because the build rewrites them.
 * @param {string} css
 * @returns {{ feature: string, offset: number }[]}
 */
export function styleFeatures(css) {
  /** @type {{ feature: string, offset: number }[]} */
  const found = [];
  // The parser skips the arguments of a selector that it does not know, such as Svelte's `:global`.
  const plain = css.replaceAll(':global(', '    :is(');
  walk(parse(plain, { positions: true, parseCustomProperty: true }), function (node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    const feature = featureOf(node, this);
    if (feature) found.push({ feature, offset: node.loc?.start.offset ?? 0 });
  });
  return found;
}

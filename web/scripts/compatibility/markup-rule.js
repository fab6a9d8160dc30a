// Reports elements and attributes that a supported browser lacks.
import { featureRule } from './rule.js';
import { find } from './support.js';

/** @import { AST } from 'svelte-eslint-parser' */

export const markupRule = featureRule((check) => ({
  /** @param {AST.SvelteElement} element */
  SvelteElement({ kind, name, startTag }) {
    if (kind !== 'html') return;
    const tag = [`html.elements.${name.name}`, `svg.elements.${name.name}`].find(find);
    if (!tag) return;
    check(tag, name.loc);

    for (const attribute of startTag.attributes) {
      if (attribute.type !== 'SvelteAttribute' && attribute.type !== 'SvelteShorthandAttribute') {
        continue;
      }
      const key = attribute.key.name;
      const event = `${key.replace(/^on/, '')}_event`;
      const feature = [
        `${tag}.${key}`,
        `html.global_attributes.${key}`,
        `api.Element.${event}`,
        `api.HTMLElement.${event}`,
      ].find(find);
      if (feature) check(feature, attribute.loc);
    }
  },
}));

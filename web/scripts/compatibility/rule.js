// What the rules for script, styles and markup have in common.
import { browsersLacking } from './support.js';

/** @import { AST, Rule } from 'eslint' */
/** @typedef {(feature: string, loc: AST.SourceLocation | null | undefined) => void} Check */

/**
 * Makes a rule out of listeners that call `check` for each feature that the code uses.
 * @param {(check: Check, context: Rule.RuleContext) => Rule.RuleListener} listen
 * @returns {Rule.RuleModule}
 */
export function featureRule(listen) {
  return {
    meta: {
      type: 'problem',
      // The option lists features that are allowed, with their parts, although a browser lacks them.
      schema: [{ type: 'array', items: { type: 'string' } }],
      messages: { missing: '{{feature}} is missing from {{browsers}}.' },
    },
    create(context) {
      const [allowed = []] = /** @type {string[][]} */ (context.options);
      return listen((feature, loc) => {
        const isAllowed = allowed.some((name) => `${feature}.`.startsWith(`${name}.`));
        const browsers = browsersLacking(feature).join(', ');
        if (!browsers || !loc || isAllowed) return;
        context.report({ messageId: 'missing', data: { feature, browsers }, loc });
      }, context);
    },
  };
}

// Reports built-ins, Web APIs and regular expressions that a supported browser lacks.
import { declaringType } from './declaring-type.js';
import { regexFeatures } from './regex-features.js';
import { featureRule } from './rule.js';
import { featureOfGlobal, featureOfType, globalFeature, memberFeature } from './script-features.js';

/** @import { Rule, Scope } from 'eslint' */
/** @import { Identifier, Node, SimpleCallExpression, NewExpression } from 'estree' */

/**
 * @param {Scope.Scope | null} scope
 * @param {string} name
 * @returns {boolean}
 */
function isDeclared(scope, name) {
  if (!scope) return false;
  return Boolean(scope.set.get(name)?.defs.length) || isDeclared(scope.upper, name);
}

/** @param {Node | undefined} node */
function textOf(node) {
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) {
    return node.quasis[0]?.value.cooked ?? undefined;
  }
  return node?.type === 'Literal' && typeof node.value === 'string' ? node.value : undefined;
}

export const scriptRule = featureRule((check, { sourceCode }) => {
  /** @type {(node: Node) => node is Identifier} */
  const isGlobal = (node) =>
    node.type === 'Identifier' && !isDeclared(sourceCode.getScope(node), node.name);

  /** @param {Identifier} property */
  function featureOfMember(property) {
    const type = declaringType(sourceCode.parserServices, property);
    if (type === null) return undefined;
    return (type && featureOfType(type, property.name)) || memberFeature(property.name);
  }

  /** @param {SimpleCallExpression | NewExpression} call */
  function checkRegExpCall({ arguments: [pattern, flags], loc }) {
    for (const feature of regexFeatures(textOf(pattern) ?? '', textOf(flags) ?? '')) {
      check(feature, loc);
    }
  }

  return {
    Program() {
      const references = sourceCode.scopeManager.scopes.flatMap((scope) => scope.references);
      for (const { identifier } of references) {
        const node = /** @type {Identifier & Rule.NodeParentExtension} */ (identifier);
        const isType = node.parent.type.startsWith('TSType');
        const feature = !isType && isGlobal(node) && globalFeature(node.name);
        if (feature) check(feature, node.loc);
      }
    },

    MemberExpression({ object, property, computed }) {
      if (computed || property.type !== 'Identifier') return;
      const feature =
        (isGlobal(object) && featureOfGlobal(object.name, property.name)) ||
        featureOfMember(property);
      if (feature) check(feature, property.loc);
    },

    Literal(node) {
      if (!('regex' in node)) return;
      const { pattern, flags } = node.regex;
      for (const feature of regexFeatures(pattern, flags)) check(feature, node.loc);
    },

    'CallExpression[callee.name="RegExp"]': checkRegExpCall,
    'NewExpression[callee.name="RegExp"]': checkRegExpCall,
  };
});

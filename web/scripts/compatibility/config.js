// The ESLint rules that hold the client to `browserslist` in package.json.
import { markupRule } from './markup-rule.js';
import { scriptRule } from './script-rule.js';
import { styleRule } from './style-rule.js';

/** @import { ESLint, Linter } from 'eslint' */

/** @type {ESLint.Plugin} */
export const compatibility = {
  rules: { script: scriptRule, style: styleRule, markup: markupRule },
  processors: {
    // A style sheet is read as a component that has nothing but styles, so one rule serves both.
    css: {
      preprocess: (css) => [{ filename: 'sheet.svelte', text: `<style>${css}</style>` }],
      postprocess: (messages) => messages.flat(),
    },
  },
};

/** A browser that lacks one of these ignores it, and the page works as well. */
export const HARMLESS = [
  'api.Element.contextmenu_event',
  'css.at-rules.media.forced-colors',
  'css.properties.-webkit-tap-highlight-color',
  'css.properties.cursor',
  'css.properties.overscroll-behavior',
  'css.properties.resize',
  'css.properties.text-wrap',
  'css.properties.user-select.all',
  'html.global_attributes.autocapitalize',
];

const TESTS = ['**/*.{test,testing}.ts'];

/** @type {Linter.Config[]} */
export const compatibilityConfigs = [
  { files: ['src/**/*.css'], plugins: { compatibility }, processor: 'compatibility/css' },
  {
    files: ['src/**/*.{ts,svelte}'],
    ignores: TESTS,
    plugins: { compatibility },
    rules: {
      'compatibility/script': 'error',
      'compatibility/style': ['error', HARMLESS],
      'compatibility/markup': ['error', HARMLESS],
    },
  },
  // Types for the components too would double the time that linting takes.
  {
    files: ['src/**/*.ts'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
  },
];

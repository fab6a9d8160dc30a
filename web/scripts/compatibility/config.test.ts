import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

/** Loading the whole project's types takes most of this. */
const TIMEOUT_MS = 120_000;

const eslint = new ESLint();

/** What the project's own configuration reports if `code` stood in an existing file. */
async function missingFrom(filePath: string, code: string): Promise<string[]> {
  const [result] = await eslint.lintText(code, { filePath });
  expect(result?.fatalErrorCount).toBe(0);
  return (result?.messages ?? [])
    .filter(({ ruleId }) => ruleId?.startsWith('compatibility/'))
    .map(({ message }) => message.split(' ')[0] ?? '');
}

const SCRIPT = 'src/main.ts';
const COMPONENT = 'src/App.svelte';
const SHEET = 'src/styles/base.css';

test.each([
  [SCRIPT, '[1].toReversed();', 'javascript.builtins.Array.toReversed'],
  [SCRIPT, 'new Intl.Segmenter();', 'javascript.builtins.Intl.Segmenter'],
  [SCRIPT, 'structuredClone({});', 'api.structuredClone'],
  [SCRIPT, 'AbortSignal.timeout(1);', 'api.AbortSignal.timeout_static'],
  [SCRIPT, 'new URLSearchParams().size;', 'api.URLSearchParams.size'],
  [SCRIPT, '/(?<=a)b/;', 'javascript.regular_expressions.lookbehind_assertion'],
  [SCRIPT, "new RegExp('(?<!a)b');", 'javascript.regular_expressions.lookbehind_assertion'],
  [COMPONENT, '{[1].toReversed()}', 'javascript.builtins.Array.toReversed'],
  [COMPONENT, '<div inert></div>', 'html.global_attributes.inert'],
  [COMPONENT, '<p style:rotate="{1}deg"></p>', 'css.properties.rotate'],
  [COMPONENT, '<style>p { top: 1cqw }</style>', 'css.types.length.container_query_length_units'],
  [COMPONENT, '<style>:global(p:has(a)) { top: 0 }</style>', 'css.selectors.has'],
  [SHEET, 'p { --top: min(1cqw, 2px) }', 'css.types.length.container_query_length_units'],
  [SHEET, 'p { top: 1dvh }', 'css.types.length.viewport_percentage_units_dynamic'],
  [SHEET, 'p { color: color-mix(in srgb, red, blue) }', 'css.types.color.color-mix'],
  [SHEET, 'p { grid-template-rows: subgrid }', 'css.properties.grid-template-rows.subgrid'],
  [SHEET, '@container (width > 1px) { p { top: 0 } }', 'css.at-rules.container'],
])('in %s, %s is reported', { timeout: TIMEOUT_MS }, async (file, code, feature) => {
  expect(await missingFrom(file, code)).toEqual([feature]);
});

test.each([
  [SCRIPT, '[1].at(-1); Object.hasOwn({}, "a"); new Set().size;'],
  [SCRIPT, 'const own = { toReversed: 1 }; own.toReversed;'],
  [COMPONENT, '<dialog></dialog>'],
  [SHEET, '@supports (top: 1cqw) { p { top: 1cqw } }'],
])('in %s, %s is allowed', { timeout: TIMEOUT_MS }, async (file, code) => {
  expect(await missingFrom(file, code)).toEqual([]);
});

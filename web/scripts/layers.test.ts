import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const LINT_TIMEOUT_MS = 60_000;

// The planted files are not on the disk, so TypeScript could give them no types.
const eslint = new ESLint({
  overrideConfig: { languageOptions: { parserOptions: { projectService: false } } },
});

/** Lints `code` as if it were the file at `path`, and gives what the layer rule says of it. */
async function layerErrors(path: string, code: string): Promise<string[]> {
  const results = await eslint.lintText(code, { filePath: `src/${path}` });
  return results
    .flatMap(({ messages }) => messages)
    .filter(({ ruleId, fatal }) => fatal || ruleId === 'import-x/no-restricted-paths')
    .map(({ message }) => message);
}

test.each([
  ['an upward import', 'api/planted.ts', "import '../app/router.svelte';"],
  ['a type from above', 'ui/planted.ts', "import type { Game } from '../match/game';"],
  ['a re-export', 'match/planted.ts', "export * from '../games/registry';"],
  ['one game in another', 'games/gomoku/planted.ts', "import '../dou-dizhu/model';"],
  ['a parent in its subfolder', 'admin/common/planted.ts', "import '../Users.svelte';"],
  ['the top of the app', 'screens/planted.ts', "import '../App.svelte';"],
  ['a dynamic import', 'talk/Planted.svelte', "{#await import('../table/Table.svelte')}{/await}"],
])(
  'the lint refuses %s',
  async (_, path, code) => {
    expect(await layerErrors(path, code)).toEqual([
      expect.stringContaining('may import only lower folders'),
    ]);
  },
  LINT_TIMEOUT_MS,
);

test(
  'the lint allows a folder itself and those below it',
  async () => {
    const code = "import './seats';\nimport '../ui/Icon.svelte';\nimport '../api/client';";
    expect(await layerErrors('match/planted.ts', code)).toEqual([]);
  },
  LINT_TIMEOUT_MS,
);

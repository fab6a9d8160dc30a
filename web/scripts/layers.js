// The import order of the folders in src/, and the ESLint rule that holds it.
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { readdirSync } from 'node:fs';
import { join, posix, sep } from 'node:path';

const SRC = join(import.meta.dirname, '..', 'src');

/** Every folder that holds code, as a path from src/. The top itself is `.`. */
const FOLDERS = new Set(
  readdirSync(SRC, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|svelte)$/.test(file))
    .map((file) => posix.dirname(file.replaceAll(sep, '/'))),
);

/**
 * Lowest first. A folder may import from itself and from earlier lines. Folders on one line may
 * not import each other. A subfolder counts as a folder of its own.
 */
const LAYERS = [
  ['device', 'styles'],
  ['i18n', 'audio'],
  ['api', 'engine/built', 'speech'],
  ['engine', 'progress'],
  ['local'],
  ['app', 'transport'],
  ['ui'],
  ['ladder', 'parents'],
  ['match'],
  [...FOLDERS].filter((folder) => posix.dirname(folder) === 'games'),
  ['games'],
  ['widgets'],
  ['notifications'],
  ['friends'],
  ['meeting', 'offline'],
  ['talk', 'challenges'],
  ['table'],
  ['replay', 'practice', 'account', 'admin/common'],
  ['lessons', 'puzzles', 'study', 'admin/dashboard', 'clubs/common'],
  ['admin', 'pupils', 'tournaments'],
  ['clubs'],
  ['screens'],
  ['.'],
];

const unplaced = [...FOLDERS].filter((folder) => !LAYERS.flat().includes(folder));
if (unplaced.length > 0) {
  throw new Error(`Add these folders to LAYERS in scripts/layers.js: ${unplaced.join(', ')}`);
}

const filesIn = (/** @type {string} */ folder) => `${folder}/*.*`;

const zones = LAYERS.flatMap((layer, height) => {
  const notBelow = LAYERS.slice(height).flat();
  return layer.flatMap((folder) =>
    notBelow
      .filter((other) => other !== folder)
      .map((other) => ({
        target: filesIn(folder),
        from: filesIn(other),
        message: `${folder}/ may import only lower folders, and ${other}/ is not one. Move what they share down; scripts/layers.js has the order.`,
      })),
  );
});

export const layerConfig = {
  files: ['**/*.ts', '**/*.svelte'],
  plugins: { 'import-x': importX },
  settings: { 'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.d.ts'] })] },
  rules: { 'import-x/no-restricted-paths': ['error', { basePath: SRC, zones }] },
};

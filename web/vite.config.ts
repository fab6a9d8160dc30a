import { svelte } from '@sveltejs/vite-plugin-svelte';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BUILD_TARGETS } from './scripts/browsers.js';

/**
 * The networks' weights belong to `game-core`. Where `web/` is built apart from it, as in cargo's
 * output folder or from the published crate, the link in this folder has become a copy.
 */
const WEIGHTS = Object.entries({
  'dou-dizhu-weights.bin': '../game-core/src/dou_dizhu/bots/weights.bin',
  'gomoku-weights.bin': '../game-core/src/gomoku/bots/network/gomoku-weights.bin',
}).map(([link, original]) => {
  const paths = [original, link].map((path) => fileURLToPath(new URL(path, import.meta.url)));
  const path = paths.find((path) => existsSync(path));
  if (!path) throw new Error(`${original} is missing.`);
  return { link, path };
});

/**
 * Left alone, the bundler makes a file for each set of screens that share something, and starting
 * a game takes about a hundred requests. So the small parts that screens share go into one file.
 */
const SHARED_PARTS =
  /\/src\/(device|i18n|api|speech|transport|app|ui|match|widgets|meeting|friends|talk|table)\/|\/node_modules\/svelte\//;
const CHUNKS = [
  { name: 'first-screen', tags: ['$initial' as const], priority: 1 },
  { name: 'shared', test: SHARED_PARTS, minShareCount: 2 },
];

const server = process.env.AMBUSH_SERVER ?? 'http://127.0.0.1:8080';

export default defineConfig({
  plugins: [
    svelte(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: 'src',
      filename: 'sw.ts',
      manifest: {
        id: '/',
        name: 'Ambush 伏兵',
        short_name: 'Ambush',
        description: 'Forest games for the whole family. 全家一起玩的森林游戏。',
        categories: ['games', 'kids'],
        display: 'standalone',
        background_color: '#fdf0c8',
        theme_color: '#fdf0c8',
        icons: [
          { src: '/icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: '/icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: '/icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
      injectManifest: {
        globPatterns: ['**/*.{html,js,css,svg,woff2,wasm,bin}'],
        // Only administrators fetch the console, so it is not kept.
        globIgnores: ['**/AdminConsole-*'],
        rollupFormat: 'iife',
      },
    }),
  ],
  // The styles, the bots' worker and the service worker take the same targets.
  build: {
    target: BUILD_TARGETS,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
  resolve: {
    alias: WEIGHTS.map(({ link, path }) => ({ find: new RegExp(`^${link}`), replacement: path })),
  },
  server: {
    fs: { allow: ['.', ...WEIGHTS.map(({ path }) => path)] },
    proxy: { '/api': { target: server, ws: true }, '/healthz': server },
  },
});

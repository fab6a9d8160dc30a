import { svelte } from '@sveltejs/vite-plugin-svelte';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BUILD_TARGETS } from './scripts/browsers.js';

/**
 * Dou Dizhu's weights belong to `game-core`. Where `web/` is built apart from it, as in cargo's
 * output folder or from the published crate, the link in this folder has become a copy.
 */
const WEIGHTS = ['../game-core/src/dou_dizhu/bots/weights.bin', 'dou-dizhu-weights.bin']
  .map((path) => fileURLToPath(new URL(path, import.meta.url)))
  .find((path) => existsSync(path));
if (!WEIGHTS) throw new Error('game-core/src/dou_dizhu/bots/weights.bin is missing.');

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
  build: { target: BUILD_TARGETS },
  resolve: { alias: [{ find: /^dou-dizhu-weights\.bin/, replacement: WEIGHTS }] },
  server: {
    fs: { allow: ['.', WEIGHTS] },
    proxy: { '/api': { target: server, ws: true }, '/healthz': server },
  },
});

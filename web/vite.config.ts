import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** The server's own paths, which the service worker must leave alone. */
const SERVER_PATHS = /^\/(api|docs|openapi\.json|asyncapi\.json|healthz|readyz)([/?]|$)/;

/**
 * Only administrators fetch the console, so it is not kept. Its page comes from the server too: a
 * kept page would, after a deploy, ask for a console that is gone.
 */
const CONSOLE = { files: '**/AdminConsole-*', paths: /^\/admin([/?]|$)/ };

const server = process.env.AMBUSH_SERVER ?? 'http://127.0.0.1:8080';

export default defineConfig({
  plugins: [
    svelte(),
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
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
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,woff2}'],
        globIgnores: [CONSOLE.files],
        navigateFallbackDenylist: [SERVER_PATHS, CONSOLE.paths],
        inlineWorkboxRuntime: true,
        clientsClaim: true,
      },
    }),
  ],
  server: {
    proxy: { '/api': { target: server, ws: true }, '/healthz': server },
  },
});

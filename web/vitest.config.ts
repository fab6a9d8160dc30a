import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte()],
  // Svelte's build for servers runs no effects, and the socket follows the session with one.
  resolve: { conditions: ['browser'] },
  test: { include: ['{src,scripts}/**/*.test.ts'], css: true, pool: 'threads' },
});

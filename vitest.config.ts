import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = fileURLToPath(new URL('./src', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^pengawal$/, replacement: `${source}/index.ts` },
      { find: /^pengawal\/node$/, replacement: `${source}/node.ts` },
      { find: /^pengawal\/(\w+)$/, replacement: `${source}/$1/index.ts` },
    ],
  },
  test: {
    include: ['tests/**/*.test.ts'],
    // The default leaves a core idle, which doubles the time on a two-core machine.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 180_000,
  },
});

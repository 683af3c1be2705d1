import { resolve } from 'node:path';
import { defineConfig } from 'tsdown';

const shared = {
  platform: 'node',
  fixedExtension: false,
  target: 'es2023',
  checks: { pluginTimings: false },
} as const;

export default defineConfig([
  {
    ...shared,
    entry: [
      'src/{index,node}.ts',
      'src/{analysis,core,inspect,scenario,testing,vite}/index.ts',
      'src/vite/hot.ts',
    ],
    // dist/ mirrors src/, so a path from `import.meta.url` holds in both, and games shake it by file.
    unbundle: true,
    root: 'src',
    dts: true,
    deps: { onlyBundle: [] },
  },
  {
    // The command is bundled with what every run loads, since opening many small files is slow.
    ...shared,
    entry: { 'cli/main': 'src/cli/main.ts' },
    dts: false,
    deps: { alwaysBundle: [/^(typebox|yaml|navcat)/], onlyBundle: false },
    // Its Node build reads the environment for every token.
    alias: { yaml: resolve('node_modules/yaml/browser/index.js') },
    outputOptions: {
      // As deep in dist/ as the file that finds the package's root is in src/.
      chunkFileNames: 'cli/parts/[name]-[hash].js',
      codeSplitting: { groups: [{ name: 'folders', test: /authoring.node.folders/ }] },
    },
  },
]);

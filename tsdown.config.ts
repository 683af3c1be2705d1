import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: [
    'src/{index,node}.ts',
    'src/{analysis,core,inspect,scenario,testing,vite}/index.ts',
    'src/vite/hot.ts',
    'src/cli/main.ts',
  ],
  // dist/ mirrors src/, so a path from `import.meta.url` holds in both, and games shake it by file.
  unbundle: true,
  root: 'src',
  platform: 'node',
  fixedExtension: false,
  target: 'es2023',
  dts: true,
  checks: { pluginTimings: false },
  deps: { onlyBundle: [] },
});

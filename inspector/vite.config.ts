import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { kindOf } from '../src/authoring/file-kinds.ts';
import { listFiles, shippedPacks } from '../src/authoring/node/folders.ts';
import type { ProjectListing } from '../src/inspect/messages.ts';

const here = import.meta.dirname;

/** Makes the build a site of its own. `pengawal inspect` answers for this file itself. */
function shippedProject(): Plugin {
  return {
    name: 'shipped-project',
    async generateBundle(): Promise<void> {
      const listing: ProjectListing = {
        name: 'Pengawal',
        root: '/',
        files: {},
        shipped: {},
        served: false,
      };
      for (const [name, folder] of await shippedPacks()) {
        listing.shipped[name] = `behaviours/${name}`;
        for (const path of (await listFiles(folder)).filter(kindOf)) {
          const text = await readFile(join(folder, path), 'utf8');
          listing.files[`behaviours/${name}/${path}`] = { text, writable: false };
        }
      }
      this.emitFile({ type: 'asset', fileName: 'project.json', source: JSON.stringify(listing) });
    },
  };
}

export default defineConfig({
  base: './',
  plugins: [shippedProject()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/inspector',
    emptyOutDir: true,
    target: 'es2023',
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // The second entry is what a pack's own vocabulary gets when it imports `pengawal`.
      input: { index: join(here, 'index.html'), pengawal: join(here, '../src/index.ts') },
      preserveEntrySignatures: 'allow-extension',
      output: {
        entryFileNames: ({ name }) =>
          name === 'pengawal' ? 'pengawal.js' : 'assets/[name]-[hash].js',
      },
    },
  },
});

import { existsSync } from 'node:fs';
import { extname, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { kindOf, PART_KINDS } from '../authoring/file-kinds.ts';
import { DataError } from '../authoring/text/faults.ts';
import { Compilation, type PluginOptions } from './compile.ts';
import { HOT_MODULE, moduleCode } from './module-code.ts';
import { fromModuleId, parseImport, toModuleId } from './request.ts';

const HOT_FILE = fileURLToPath(
  new URL(`./hot${extname(new URL(import.meta.url).pathname)}`, import.meta.url),
);

/** Lets a game import packs, levels and maps, which are checked and compiled as it is built. */
export function pengawal(options: PluginOptions = {}): Plugin {
  const compilations = new Map<string, Compilation>();
  let root = '.';
  let isServing = false;
  let watchFolder = (_folder: string): void => {};

  return {
    name: 'pengawal',
    enforce: 'pre',

    // Workers are built apart, with only the plugins that are listed for them.
    config: () => ({ worker: { plugins: () => [pengawal(options)] } }),

    configResolved(config) {
      root = config.root;
      isServing = config.command === 'serve';
    },

    async resolveId(source, importer) {
      if (source === HOT_MODULE) return HOT_FILE;
      const request = parseImport(source);
      const found = request && (await this.resolve(request.path, importer));
      return found && toModuleId({ ...request, path: found.id.replace(/\?.*/, '') });
    },

    async load(id) {
      const request = fromModuleId(id);
      if (!request) return undefined;
      const compilation = new Compilation(request, options, root);
      try {
        const data = await compilation.run();
        for (const warning of compilation.warnings) this.warn(warning);
        return moduleCode(data, compilation.vocabularies, isServing);
      } catch (error) {
        if (!(error instanceof DataError)) throw error;
        const { file = request.path, line = 1, column = 1 } = error.diagnostics[0] ?? {};
        // The message has each fault's source line. Our own stack would only bury it.
        const details = { plugin: 'pengawal', id: file, loc: { file, line, column }, stack: '' };
        throw Object.assign(new Error(error.message), details);
      } finally {
        compilations.set(id, compilation);
        for (const file of compilation.files) if (existsSync(file)) this.addWatchFile(file);
        for (const folder of compilation.packFolders) watchFolder(folder);
      }
    },

    configureServer({ watcher }) {
      // Adding a folder again would scan it as if new, and miss a file that was just made.
      const watched = [resolve(root)];
      watchFolder = (folder) => {
        if (watched.some((known) => (folder + sep).startsWith(known + sep))) return;
        watched.push(folder);
        watcher.add(folder);
      };
    },

    hotUpdate({ file, modules }) {
      const { moduleGraph, hot } = this.environment;
      const stale = [...compilations].flatMap(([id, compilation]) =>
        dependsOn(compilation, resolve(file)) ? (moduleGraph.getModuleById(id) ?? []) : [],
      );
      if (stale.length === 0) return undefined;
      // A module that never compiled left the page with nothing running that could take an edit.
      if (stale.some((module) => module.isSelfAccepting === undefined))
        hot.send({ type: 'full-reload' });
      return [...new Set([...modules, ...stale])];
    },
  };
}

/** A file that is new to a pack's folder counts too. */
function dependsOn({ files, packFolders }: Compilation, file: string): boolean {
  if (files.has(file)) return true;
  const isPart = ['pack', ...PART_KINDS].includes(kindOf(file) ?? '');
  return isPart && [...packFolders].some((folder) => file.startsWith(folder + sep));
}

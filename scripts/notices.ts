import { readdirSync, readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

/** Gathers the licences of what is bundled. Vite's own list misses fonts and workers. */
export class Notices {
  readonly #packages = new Set<string>();

  plugin(): Plugin {
    return {
      name: 'notices',
      generateBundle: (_options, bundle): void => {
        for (const output of Object.values(bundle)) {
          for (const path of output.type === 'chunk'
            ? output.moduleIds
            : output.originalFileNames) {
            const folder = /node_modules\/(?:.*\/node_modules\/)?(?:@[^/]+\/)?[^/]+/.exec(
              path,
            )?.[0];
            if (folder) this.#packages.add(folder);
          }
        }
      },
    };
  }

  toString(): string {
    const sections = [...this.#packages].sort().map((folder) => {
      const read = (file: string): string => readFileSync(`${folder}/${file}`, 'utf8').trim();
      const { name, version, license } = JSON.parse(read('package.json'));
      const texts = readdirSync(folder).filter((file) =>
        /^(licen[cs]e|notice|copying)/i.test(file),
      );
      return [`## ${name} ${version} (${license})`, ...texts.map(read)].join('\n\n');
    });
    return `# Third-party notices\n\nThe inspector and the command bundle these packages.\n\n${sections.join('\n\n')}\n`;
  }
}

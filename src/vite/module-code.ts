import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';

export const HOT_MODULE = 'virtual:pengawal';

/** A module whose default export is the data. A pack gets its own vocabulary by importing it. */
export function moduleCode(
  data: Pack | Level,
  vocabularies: readonly string[],
  isHot: boolean,
): string {
  // Browsers read a JSON string faster than the same object written as code.
  const json = JSON.stringify(JSON.stringify({ ...data, vocabulary: undefined }));
  const lines = [`let data = /* @__PURE__ */ JSON.parse(${json});`, 'export { data as default };'];

  if ('vocabulary' in data && data.vocabulary) {
    const wanted = JSON.stringify(data.vocabulary.map(({ kind, name }) => [kind, name]));
    const modules = vocabularies.map((_, index) => `vocabulary${index}`);
    lines.push(
      ...vocabularies.map(
        (path, index) => `import * as ${modules[index]} from ${JSON.stringify(path)};`,
      ),
      `const exported = [${modules}].flatMap(Object.values).flat();`,
      `data.vocabulary = ${wanted}.map(([kind, name]) =>`,
      '  exported.find((entry) => entry?.kind === kind && entry.name === name));',
    );
  }
  if (isHot) {
    lines.push(
      `import { track } from '${HOT_MODULE}';`,
      'if (import.meta.hot) import.meta.hot.accept(track(import.meta.hot, (edited) => { data = edited; }));',
    );
  }
  return lines.join('\n');
}

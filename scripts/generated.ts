import { schemaFiles } from '../src/authoring/editor/files.ts';
import { vocabularyReference } from '../src/authoring/editor/reference.ts';
import { builtIns } from '../src/vocabulary/index.ts';
import { LEVEL_SHAPE, levelShape } from './level-shape.ts';
import { VOCABULARY_LIST, vocabularyList } from './vocabulary-list.ts';

/** The text of each file that is made from declarations in the source, by its path. */
export function generatedFiles(): Record<string, string> {
  const schemas = Object.entries(schemaFiles()).map(([name, text]) => [`schemas/${name}`, text]);
  return {
    ...Object.fromEntries(schemas),
    [VOCABULARY_LIST]: vocabularyList(),
    [LEVEL_SHAPE]: levelShape(),
    'docs/vocabulary.md': vocabularyReference(builtIns),
  };
}

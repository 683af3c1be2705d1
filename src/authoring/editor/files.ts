import type { Pack } from '../../model/pack.ts';
import { FILE_KINDS } from '../file-kinds.ts';
import { MappingSchema } from '../maps/mapping.ts';
import type { PackFiles } from '../pack/shelf.ts';
import { glossaryOf } from './glossary.ts';
import { editorSchemas, toEditorSchema } from './schemas.ts';

const KINDS = [...FILE_KINDS, 'mapping'];

export function toJsonText(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2)}\n`;
}

/** The text of each schema, by file name. */
export function schemaFiles(pack?: Pack, files?: PackFiles): Record<string, string> {
  const schemas = {
    ...editorSchemas(pack, files),
    mapping: toEditorSchema(MappingSchema, glossaryOf(pack, files)),
  };
  return Object.fromEntries(
    Object.entries(schemas).map(([kind, schema]) => [`${kind}.schema.json`, toJsonText(schema)]),
  );
}

/** VS Code's settings for schemas in a folder of the workspace. */
export function editorSettings(folder: string): object {
  const urlOf = (kind: string): string => `./${folder}/${kind}.schema.json`;
  const patternOf = (kind: string, extension: string): string =>
    `${kind === 'pack' ? '' : '*.'}${kind}.${extension}`;
  return {
    'yaml.schemas': Object.fromEntries(
      KINDS.map((kind) => [urlOf(kind), [patternOf(kind, 'yaml'), patternOf(kind, 'yml')]]),
    ),
    'json.schemas': KINDS.map((kind) => ({
      url: urlOf(kind),
      fileMatch: [patternOf(kind, 'json')],
    })),
  };
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { generatedFiles } from '../../scripts/generated.ts';
import { editorSettings } from '../../src/authoring/editor/files.ts';
import { editorSchemas, kindOf } from '../../src/authoring/index.ts';
import { append, packWith, ROOT } from './support.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const compile = (schema) => new Ajv({ strictTuples: false }).compile(schema);
const published = editorSchemas();

function* partsOf(value) {
  if (typeof value !== 'object' || value === null) return;
  yield value;
  for (const [key, part] of Object.entries(value)) {
    if (key !== 'if' && key !== 'then') yield* partsOf(part);
  }
}

test.each(Object.entries(generatedFiles()))(
  '%s is current (`npm run generate` renews it)',
  (path, text) => {
    expect(read(path) === text).toBe(true);
  },
);

test("the repository's editor settings name every schema", () => {
  expect(JSON.parse(read('.vscode/settings.json'))).toMatchObject(editorSettings('schemas'));
});

describe.each(Object.entries(published))('the %s schema', (kind, schema) => {
  test('describes every field', () => {
    const fields = [...partsOf(schema)]
      .filter(({ type }) => type === 'object')
      .flatMap(({ properties = {} }) => Object.entries(properties));
    expect(fields.length).toBeGreaterThan(5);
    expect(fields.filter(([, field]) => !field.description).map(([name]) => name)).toEqual([]);
  });

  test('is plain JSON Schema that accepts every shipped file of its kind', () => {
    const validate = compile(schema);
    const paths = readdirSync(join(ROOT, 'behaviours'), { recursive: true }).filter(
      (path) => kindOf(path) === kind && !path.endsWith('.mdsl'),
    );
    for (const path of paths) {
      expect(
        validate(parse(read(`behaviours/${path}`), { merge: true })),
        `${path} ${JSON.stringify(validate.errors?.[0])}`,
      ).toBe(true);
    }
    expect(validate({ nonsense: 1 })).toBe(false);
  });
});

describe("a pack's own schemas", async () => {
  const pack = await packWith({
    ...append('pack.yaml', 'vocabulary: words.ts'),
    'words.ts': `import { defineAction } from 'pengawal';
      const seconds = { type: 'number', description: 'How long he yawns.' } as const;
      export const yawn = defineAction({ name: 'yawn', description: 'Yawns.', params: { seconds }, run: (): boolean => true });`,
  });
  const schemas = editorSchemas(pack);

  test('offer its names, with what they mean', () => {
    expect(schemas.pack.definitions.soundName.anyOf).toEqual([
      { const: 'step', description: 'Carries 5 m.' },
    ]);
    expect(schemas.level.definitions.archetypeName.anyOf).toEqual([{ const: 'sentry' }]);
    expect(schemas.tree.definitions.actionName.anyOf).toContainEqual({
      const: 'yawn',
      description: 'yawn(seconds)\n\nYawns.',
    });
  });

  test('know the parameters of its custom vocabulary', () => {
    const validate = compile(schemas.tree);
    const accepts = (call, args) =>
      validate({ type: 'root', child: { type: 'action', call, args } });
    expect([accepts('yawn', [2]), accepts('yawn', { seconds: '$range' })]).toEqual([true, true]);
    expect([accepts('yawn', ['long']), accepts('yawn', { secs: 2 }), accepts('yarn', [])]).toEqual([
      false,
      false,
      false,
    ]);
  });
});

import { asSchema, mapSchema } from '../src/authoring/text/dispatch-unions.ts';
import { LevelSchema } from '../src/model/written/level.ts';
import type { Shape } from '../src/world/level-shape.ts';

export const LEVEL_SHAPE = 'src/world/level-shape.json';

const CHECKED: string[] = [
  'type',
  'anyOf',
  'enum',
  'properties',
  'additionalProperties',
  'required',
  'items',
  'minItems',
  'maxItems',
  'minLength',
  'minimum',
  'exclusiveMinimum',
  'maximum',
  'expected',
] satisfies (keyof Shape)[];

const LEFT_OUT = ['title', 'description', 'names', 'keyNames', 'inherit', 'additionalItems'];

/** The level's schema with only what `buildLevel` checks, since every game carries it. */
export function levelShape(): string {
  const shape = mapSchema(asSchema(LevelSchema), (schema) => {
    const keywords = Object.entries(schema).filter(([keyword]) => !LEFT_OUT.includes(keyword));
    const strange = keywords.find(([keyword]) => !CHECKED.includes(keyword));
    if (strange) throw new Error(`Teach src/world/level-shape.ts the keyword ${strange[0]}.`);
    return Object.fromEntries(keywords);
  });
  return `${JSON.stringify(shape)}\n`;
}

import type { Declaration, Parameter } from '../../model/vocabulary.ts';
import { mapValues } from '../../model/written/conveniences.ts';
import { nameOf } from '../../model/written/parts.ts';
import { choicesOf, schemaOfParameter } from '../pack/arguments.ts';
import { asSchema, type Schema } from '../text/dispatch-unions.ts';

const NAMED = ['sound', 'thing', 'fact', 'meter', 'event'] as const;

function parameterSchema(param: Parameter): Schema {
  const choices = choicesOf(param);
  const kind = NAMED.find((name) => name === param.type);
  const shape = choices
    ? { type: 'string', enum: choices }
    : asSchema(kind ? nameOf(kind) : schemaOfParameter(param));
  return { ...shape, description: param.description, default: param.default };
}

/** An entry's arguments by name. */
export function namedArguments({ params }: Declaration): Schema {
  return {
    type: 'object',
    properties: mapValues(params, parameterSchema),
    additionalProperties: false,
  };
}

/** Picks the shape of a call's arguments by the name of its entry, in a chart or in a tree. */
export function argumentRules(
  entries: readonly Declaration[],
  nameKey: string,
  argumentsKey: string,
): Schema {
  const rules = entries.map((entry) => {
    const byName = namedArguments(entry);
    const items = Object.values(byName.properties ?? {}).map(
      ({ description, default: _, ...shape }) => ({
        description,
        anyOf: [shape, { type: 'null' }],
      }),
    );
    const inOrder = { type: 'array', maxItems: items.length, ...(items.length > 0 && { items }) };
    const shape = argumentsKey === 'args' ? { anyOf: [byName, inOrder] } : byName;
    return Object.fromEntries([
      [
        'if',
        { type: 'object', properties: { [nameKey]: { const: entry.name } }, required: [nameKey] },
      ],
      ['then', { type: 'object', properties: { [argumentsKey]: shape } }],
    ]);
  });
  return { allOf: rules };
}

import { isCollection, isPair, isScalar, isSeq, parseDocument, visit } from 'yaml';
import type { Schema } from '../../../src/authoring/text/dispatch-unions.ts';
import { isMap } from '../../../src/authoring/text/position.ts';

/** Put where the cursor is, so that the YAML parser can say where in the document that is. */
const PROBE = 'pengawalCursor';

export interface Suggestion {
  name: string;
  description?: string;
  isKey: boolean;
}

type Step = string | number;

function pathOfProbe(text: string, asKey: boolean): Step[] | undefined {
  let found: Step[] | undefined;
  visit(parseDocument(text, { uniqueKeys: false }), {
    Scalar(role, node, ancestors): symbol | undefined {
      if (node.value !== PROBE || (role === 'key') !== asKey) return undefined;
      const line = [...ancestors, node].slice(0, asKey ? -2 : undefined);
      found = line.flatMap((each, index): Step[] => {
        if (isPair(each)) return isScalar(each.key) ? [String(each.key.value)] : [];
        return isSeq(each) && (isCollection(line[index + 1]) || line[index + 1] === node)
          ? [0]
          : [];
      });
      return visit.BREAK;
    },
  });
  return found;
}

/** A schema, and all that it refers to or is a choice between. */
function alternatives(schema: unknown, root: Schema, seen = new Set<unknown>()): Schema[] {
  if (!isMap(schema) || seen.has(schema)) return [];
  seen.add(schema);
  const { $ref, anyOf = [], allOf = [] } = schema as Schema;
  const referred = root.definitions?.[$ref?.split('/').at(-1) ?? ''];
  return [
    schema,
    ...[referred, anyOf, allOf].flat().flatMap((each) => alternatives(each, root, seen)),
  ];
}

function schemasAt(path: Step[], root: Schema): Schema[] {
  return path.reduce<Schema[]>(
    (schemas, step) =>
      schemas.flatMap((schema) => {
        const others = [
          schema.additionalProperties,
          ...Object.values(schema.patternProperties ?? {}),
        ];
        const inner =
          typeof step === 'number' ? [schema.items] : [schema.properties?.[step] ?? others];
        return inner.flat().flatMap((each) => alternatives(each, root));
      }),
    alternatives(root, root),
  );
}

function describe(schema: Schema): string | undefined {
  return typeof schema.description === 'string' ? schema.description : undefined;
}

function keysOf({ properties = {} }: Schema): Suggestion[] {
  return Object.entries(properties).map(([name, each]) => ({
    name,
    description: describe(each),
    isKey: true,
  }));
}

function valuesOf(schema: Schema): Suggestion[] {
  const values = [
    schema.const,
    schema.enum,
    schema.examples,
    schema.type === 'boolean' ? [true, false] : [],
  ];
  return values
    .flat()
    .filter((value) => value !== undefined && typeof value !== 'object')
    .map((value) => ({ name: String(value), description: describe(schema), isKey: false }));
}

/** The keys and values that a schema allows between two pieces of YAML or JSON. */
export function suggestionsBetween(before: string, after: string, root: Schema): Suggestion[] {
  const hasColon = /^"?\s*:/.test(after);
  const mayBeKey = hasColon || /(^|\n|-|[{,])[ \t]*$/.test(before);
  const keyPath = mayBeKey && pathOfProbe(before + PROBE + (hasColon ? '' : ': ') + after, true);
  const valuePath = !hasColon && pathOfProbe(before + PROBE + after, false);
  const all = [
    ...(keyPath ? schemasAt(keyPath, root).flatMap(keysOf) : []),
    ...(valuePath ? schemasAt(valuePath, root).flatMap(valuesOf) : []),
  ];
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

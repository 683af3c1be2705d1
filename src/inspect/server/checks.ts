import Type, { type TSchema } from 'typebox';
import { Compile } from 'typebox/compile';
import { AWARENESSES } from '../../model/basics.ts';
import type { FromGame, FromPage, SaveRequest } from '../messages.ts';

const text = Type.String();
const number = Type.Number();
const point = Type.Array(number, { minItems: 2, maxItems: 3 });
const rect = Type.Array(number, { minItems: 4, maxItems: 4 });
const anyObject = Type.Object({});
const placed = Type.Object({ id: text, at: point });
const stamped = Type.Object({ type: text, time: number });

function lists(names: string[], item: TSchema): Record<string, TSchema> {
  return Object.fromEntries(names.map((name) => [name, Type.Array(item)]));
}

function objects(names: string[]): Record<string, TSchema> {
  return Object.fromEntries(names.map((name) => [name, anyObject]));
}

const guard = Type.Object({
  id: text,
  archetype: text,
  at: point,
  facing: number,
  state: text,
  awareness: Type.Enum([...AWARENESSES]),
  meter: number,
});

const frame = Type.Object({
  tick: Type.Integer({ minimum: 0 }),
  guards: Type.Array(guard),
  ...lists(['intruders', 'things', 'lights'], placed),
  ...lists(['alerts', 'spots', 'details'], anyObject),
  openDoors: Type.Array(text),
  ...objects(['changedFacts', 'ledger']),
});

const level = Type.Object({
  id: text,
  bounds: rect,
  ...lists(
    ['zones', 'regions', 'walls', 'floors', 'doors'],
    Type.Object({ points: Type.Array(point) }),
  ),
  ...lists(['lights', 'devices', 'posts', 'exits', 'hidingPlaces', 'guards'], placed),
  stairs: Type.Array(Type.Object({ from: point, to: point })),
});

const pack = Type.Object({
  id: text,
  ...objects(['archetypes', 'facts', 'gaits', 'sounds', 'deeds', 'things']),
  cover: Type.Object({ roles: anyObject }),
});

const focus = Type.Partial(
  Type.Object({ guard: text, view: rect, height: number, intruder: text }),
);

/** Makes a function that returns the value in a text, or throws an error that says what is wrong. */
function reader<Value>(schemaFor: (value: unknown) => TSchema): (json: string) => Value {
  const validators = new Map<TSchema, ReturnType<typeof Compile>>();
  return (json) => {
    const value: unknown = JSON.parse(json);
    const schema = schemaFor(value);
    const validator = validators.get(schema) ?? Compile(schema);
    validators.set(schema, validator);
    if (validator.Check(value)) return value as Value;
    const [fault] = validator.Errors(value);
    throw new Error(`${fault?.instancePath || 'The message'} ${fault?.message}.`);
  };
}

function byType(fields: Record<string, Record<string, TSchema>>): (value: unknown) => TSchema {
  const schemas = new Map(Object.entries(fields).map(([type, each]) => [type, Type.Object(each)]));
  return (value) => {
    const type = (value as { type?: unknown } | null)?.type;
    const schema = typeof type === 'string' ? schemas.get(type) : undefined;
    if (!schema) throw new Error(`/type must be one of ${[...schemas.keys()].join(', ')}.`);
    return schema;
  };
}

export const readFromGame = reader<FromGame>(
  byType({
    world: { pack, level },
    frame: { frame, ...lists(['events', 'traces'], stamped) },
    refused: { message: text },
  }),
);

export const readFromPage = reader<FromPage>(
  byType({
    watch: { game: Type.Union([text, Type.Null()]) },
    focus: { focus },
    input: { input: Type.Object({ type: text }) },
  }),
);

const saveRequest = Type.Object({ path: text, text, base: Type.Union([text, Type.Null()]) });

export const readSaveRequest = reader<SaveRequest>(() => saveRequest);

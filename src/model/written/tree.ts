import Type, { type Static, type TSchema } from 'typebox';
import { Beats, NamedNumber, Reference } from './amounts.ts';
import {
  choice,
  defined,
  Flag,
  fileFields,
  Id,
  listOf,
  mapOf,
  nameOf,
  object,
  optional,
  required,
} from './parts.ts';

export const COMPOSITES = ['sequence', 'selector', 'parallel', 'race', 'all', 'lotto'] as const;
export const DECORATORS = ['root', 'repeat', 'retry', 'flip', 'succeed', 'fail'] as const;
export const LEAVES = ['action', 'condition', 'wait', 'branch'] as const;
export const CALLBACKS = ['entry', 'step', 'exit'] as const;
export const GUARDS = ['while', 'until'] as const;

const args = optional(
  Type.Union([listOf(Type.Unknown()), mapOf(Type.Unknown())]),
  'Its arguments, in order or by name.',
);

const CallbackSchema = object(
  { call: required(nameOf('action'), 'The action.'), args },
  { argumentsOf: 'action' },
);
export type WrittenCallback = Static<typeof CallbackSchema>;

const GuardSchema = object(
  {
    call: required(nameOf('condition'), 'The condition.'),
    args,
    succeedOnAbort: optional(Flag, 'True if being cut off counts as success.'),
  },
  { argumentsOf: 'condition' },
);

const attributes = {
  description: fileFields.description,
  while: optional(
    defined<Static<typeof GuardSchema>>('guard'),
    'Cuts the node off once this stops holding.',
  ),
  until: optional(
    defined<Static<typeof GuardSchema>>('guard'),
    'Cuts the node off once this holds.',
  ),
  entry: optional(defined<WrittenCallback>('callback'), 'Run when the node starts.'),
  step: optional(defined<WrittenCallback>('callback'), 'Run each tick while the node runs.'),
  exit: optional(
    defined<WrittenCallback>('callback'),
    'Run once when the node ends or is cut off.',
  ),
};

const Count = Type.Union([Type.Integer({ minimum: 0 }), NamedNumber, Reference]);
const Duration = Type.Union([
  Type.Integer({ minimum: 0, expected: 'whole milliseconds' }),
  Beats,
  NamedNumber,
  Reference,
]);
export type WrittenAmount = Static<typeof Count>;
export type WrittenSpan = WrittenAmount | readonly WrittenAmount[];

function span(amount: TSchema): TSchema {
  const expected = 'a range, [least, most]';
  return Type.Union([amount, listOf(amount, { minItems: 2, maxItems: 2, expected })]);
}

const Attributes = object(attributes);

/** Any node, with the fields of every type. */
export interface WrittenNode extends Static<typeof Attributes>, Partial<WrittenCallback> {
  type: (typeof COMPOSITES | typeof DECORATORS | typeof LEAVES)[number];
  id?: string;
  child?: WrittenNode;
  children?: WrittenNode[];
  ref?: string;
  duration?: WrittenSpan;
  iterations?: WrittenSpan;
  attempts?: WrittenSpan;
  weights?: WrittenAmount[];
}

const child = required(defined<WrittenNode>('node'), 'The node below it.');
const children = required(
  listOf(defined<WrittenNode>('node'), { minItems: 1 }),
  'The nodes below it.',
);

function node(types: string[], description: string, fields: object, options: object = {}): TSchema {
  return object({ type: required(choice(types), description), ...fields, ...attributes }, options);
}

const onBranch = {
  hint: 'A branch takes no guard or callback. Put it on a sequence round the branch.',
};

const NodeSchema = Type.Union([
  node(
    ['sequence', 'selector', 'parallel', 'race', 'all'],
    'A sequence runs its children in turn until one fails, and a selector until one succeeds. The rest run them together: parallel until one fails, race until one succeeds, all until each has ended.',
    { children },
  ),
  node(['lotto'], 'Runs one child, drawn by lot.', {
    children,
    weights: optional(listOf(Count), 'The chance of each child. One of weight 0 is never drawn.'),
  }),
  node(['repeat'], 'Runs its child again and again until it fails.', {
    child,
    iterations: optional(
      span(Count),
      'How many times, or a range to draw from. By default, no limit.',
    ),
  }),
  node(['retry'], 'Runs its child again and again until it succeeds.', {
    child,
    attempts: optional(
      span(Count),
      'How many times, or a range to draw from. By default, no limit.',
    ),
  }),
  node(['flip', 'succeed', 'fail'], "Turns round or replaces its child's result.", { child }),
  node(['action'], 'Does something.', CallbackSchema.properties, { argumentsOf: 'action' }),
  node(
    ['condition'],
    'Succeeds if something holds.',
    { call: GuardSchema.properties.call, args },
    { argumentsOf: 'condition' },
  ),
  node(['wait'], 'Lets time pass.', {
    duration: optional(
      span(Duration),
      'Milliseconds, `$name` in seconds, or a range. By default, for ever.',
    ),
  }),
  object(
    {
      type: required(choice(['branch']), 'Runs another tree.'),
      ref: required(nameOf('tree'), 'A named root in this file, or another tree of the pack.'),
      description: fileFields.description,
    },
    { mistakes: Object.fromEntries([...GUARDS, ...CALLBACKS].map((name) => [name, onBranch])) },
  ),
]);

const RootSchema = node(['root'], 'The top of a tree.', {
  $schema: fileFields.$schema,
  id: optional(Id, 'A name for branches in this file to use. The main root has none.'),
  child,
});

export const TreeSchema = Type.Unsafe<WrittenNode | WrittenNode[]>({
  title: 'Pengawal tree',
  anyOf: [defined('root'), listOf(defined('root'), { minItems: 1 })],
  definitions: { root: RootSchema, node: NodeSchema, guard: GuardSchema, callback: CallbackSchema },
});

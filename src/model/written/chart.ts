import Type, { type Static } from 'typebox';
import {
  choice,
  defined,
  Flag,
  fileFields,
  Id,
  listOf,
  mapOf,
  merging,
  nameOf,
  object,
  oneOrMany,
  optional,
  own,
  required,
  Text,
} from './parts.ts';

const params = optional(mapOf(Type.Unknown()), 'Its arguments by name.');

const ActionSchema = Type.Union([
  nameOf('action'),
  object({ type: required(nameOf('action'), 'The action.'), params }, { argumentsOf: 'action' }),
]);
export type WrittenCall = Static<typeof ActionSchema>;

export type WrittenTest =
  WrittenCall | { not: WrittenTest } | { and: WrittenTest[] } | { or: WrittenTest[] };

const test = defined<WrittenTest>('test');
const tests = listOf(test, { minItems: 1 });
const TestSchema = Type.Union([
  nameOf('condition'),
  object(
    { type: required(nameOf('condition'), 'The condition.'), params },
    { argumentsOf: 'condition' },
  ),
  object({ not: required(test, 'Holds when this does not.') }),
  object({ and: required(tests, 'Holds when all of these do.') }),
  object({ or: required(tests, 'Holds when any of these does.') }),
]);

const ActionsSchema = oneOrMany(ActionSchema);
const actions = defined<Static<typeof ActionsSchema>>('actions');

const TransitionSchema = object(
  {
    target: optional(
      oneOrMany(Text),
      'A sibling, `.child` or `"#id"`. Left out, he stays and only the actions run.',
    ),
    guard: optional(test, 'It is taken only if this holds.'),
    actions: optional(actions, 'Run as it is taken.'),
    reenter: optional(
      Flag,
      'True leaves the state and enters it afresh, even if the target is inside it.',
    ),
    description: optional(Text, 'Why it is there.'),
    meta: optional(mapOf(Type.Unknown()), 'Notes for other tools.'),
  },
  {
    mistakes: {
      cond: {
        use: 'guard',
        hint: 'XState 5 calls it "guard", and would take this transition unguarded.',
      },
      internal: { hint: 'In XState 5 a transition is internal unless it has "reenter: true".' },
    },
  },
);
export type WrittenTransition = Static<typeof TransitionSchema>;

const TransitionsSchema = oneOrMany(Type.Union([Text, TransitionSchema]));
export type WrittenTransitions = Static<typeof TransitionsSchema>;
const transitions = defined<WrittenTransitions>('transitions');

const stateFields = {
  id: optional(Id, 'A name that targets anywhere in the chart can use as `"#id"`.'),
  description: optional(Text, 'What he believes in this state.'),
  type: optional(
    choice(['atomic', 'compound', 'parallel', 'final', 'history']),
    'By default `compound` if it has states, and otherwise `atomic`.',
  ),
  initial: optional(
    Type.Union([Id, object({ target: required(Id, 'The key of the child.') })]),
    'The child that is entered first.',
  ),
  history: optional(
    Type.Union([choice(['shallow', 'deep']), Flag]),
    'Of a history state: how much it remembers.',
  ),
  target: optional(Id, 'Of a history state: where it leads while it remembers nothing.'),
  tags: optional(
    oneOrMany(nameOf('tag')),
    'His awareness here (`unaware`, `curious`, `alerted`, `combat`, `none`), his health (`stunned`, `unconscious`, `dead`, `removed`), and any words of your own. One that names a fact of the pack makes it true for him.',
  ),
  meta: optional(
    merging(
      Type.Object({
        tree: optional(nameOf('tree'), 'The behaviour tree that runs while he is in this state.'),
      }),
    ),
    'The tree of this state, and notes for other tools.',
  ),
  entry: optional(actions, 'Run on entering.'),
  exit: optional(actions, 'Run on leaving.'),
  on: optional(
    merging(mapOf(transitions, 'event')),
    'Transitions by event. `*` stands for any event.',
  ),
  after: optional(
    merging(mapOf(transitions)),
    "Transitions by delay: milliseconds, or the name of one of the archetype's numbers, in seconds.",
  ),
  always: optional(transitions, 'Taken as soon as their guards hold.'),
  onDone: optional(transitions, 'Taken when a final child is reached.'),
};

const mistakes = {
  onEntry: { use: 'entry', hint: 'XState 5 calls it "entry".' },
  onExit: { use: 'exit', hint: 'XState 5 calls it "exit".' },
  invoke: { hint: 'A state does its work in a tree. Name one with "meta: { tree: … }".' },
  tree: { hint: 'Write "meta: { tree: … }".' },
  awareness: { hint: 'Awareness is a tag, as in "tags: [curious]".' },
};

const chartFields = {
  $schema: fileFields.$schema,
  extends: optional(
    own(nameOf('chart')),
    'The chart that it starts from. States and events merge by key, and `null` deletes.',
  ),
  version: optional(Text, 'Kept for other tools.'),
  context: optional(
    merging({ ...mapOf(Type.Unknown()), keepsNull: true }),
    'What he remembers at first. Each guard has his own copy.',
  ),
};

const StateFields = object(stateFields);
export interface WrittenState extends Static<typeof StateFields> {
  states?: Record<string, WrittenState>;
}

const states = merging(mapOf(defined<WrittenState>('state')));

export const ChartSchema = merging(
  object(
    { ...chartFields, ...stateFields, states: required(states, 'Its states, by key.') },
    {
      title: 'Pengawal chart',
      mistakes,
      definitions: {
        state: merging(
          object(
            { ...stateFields, states: optional(states, 'Its children, by key.') },
            { mistakes },
          ),
        ),
        transitions: TransitionsSchema,
        actions: ActionsSchema,
        test: TestSchema,
      },
    },
  ),
);
export type WrittenChart = Static<typeof ChartSchema>;

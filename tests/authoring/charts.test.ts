import { describe, expect, test } from 'vitest';
import { createMachine } from 'xstate';
import { statesOf } from '../../src/model/chart.ts';
import { append, edit, expectFaults, packWith, unplaced } from './support.ts';

const CHART = 'sentry.chart.yaml';

async function statesIn(files, archetype = 'sentry') {
  const { chart } = (await packWith(files)).archetypes[archetype];
  return Object.fromEntries(unplaced(statesOf(chart.root)).map((state) => [state.path, state]));
}

describe('a chart as a visual editor exports it', () => {
  const config = {
    id: 'Night Watch v2',
    context: { rounds: 0, last: null },
    initial: 'ON DUTY',
    on: { killed: [{ actions: [], target: '.down' }], '*': {} },
    states: {
      'ON DUTY': {
        type: 'parallel',
        onDone: { actions: [], meta: {}, target: 'break time' },
        on: { 'radio.*': { target: ['.mind.wary', '.legs.tired'] } },
        states: {
          mind: {
            initial: 'calm',
            states: {
              calm: {
                tags: ['unaware'],
                on: { noise: [{ guard: 'isNews', target: 'wary' }, { target: '#rest' }] },
              },
              wary: {
                tags: 'curious',
                after: { 8000: [{ target: '#Night Watch v2.ON DUTY.mind.done' }] },
              },
              done: { tags: 'unaware', type: 'final' },
              before: { type: 'history', history: 'deep', target: 'calm' },
            },
          },
          legs: {
            initial: 'fresh',
            states: {
              fresh: { always: { guard: 'hasRoute', target: 'tired' } },
              tired: { type: 'final' },
            },
          },
        },
      },
      'break time': {
        id: 'rest',
        tags: 'unaware',
        on: { 'go back': { reenter: true, target: 'ON DUTY.mind.before' } },
      },
      down: { tags: 'dead' },
    },
  };
  const files = {
    [CHART]: undefined,
    'sentry.chart.json': JSON.stringify(config, undefined, '\t'),
    ...append('pack.yaml', 'events: { go back: The break is over., radio.call: A voice. }'),
  };

  test('has the states and targets that XState finds in it', async () => {
    const ours = await statesIn(files);
    const walk = (node) => [node, ...Object.values(node.states).flatMap(walk)];
    const theirs = walk(createMachine(config).root);
    expect(Object.keys(ours)).toEqual(theirs.map(({ path }) => path.join('.')));
    for (const node of theirs) {
      const state = ours[node.path.join('.')];
      const transitions = [...[...node.transitions.values()].flat(), ...(node.always ?? [])];
      const targets = transitions.map(({ target = [] }) =>
        target.map(({ path }) => path.join('.')),
      );
      expect(state.type).toBe(node.type);
      expect(state.transitions.map((transition) => transition.targets).sort()).toEqual(
        targets.sort(),
      );
    }
  });

  test('keeps its context as memory, and counts literal delays in milliseconds', async () => {
    expect((await packWith(files)).archetypes.sentry.chart.memory).toEqual({
      rounds: 0,
      last: null,
    });
    expect((await statesIn(files))['ON DUTY.mind.wary'].transitions[0].trigger).toEqual({
      kind: 'after',
      delay: 8,
    });
  });
});

test('delays may be names or beats', async () => {
  const { wary } = await statesIn(
    edit(CHART, 'calmDown: calm', 'calmDown: calm, $range: calm, 3 beats: calm'),
  );
  expect(wary.transitions.map(({ trigger }) => trigger.delay)).toEqual([
    { $: 'calmDown' },
    { $: 'range' },
    1.5,
  ]);
});

test('guards combine, and their defaults are filled in', async () => {
  const guard = '{ and: [hasRoute, { not: { or: [{ type: fact, params: { name: night } }] } }] }';
  const { calm } = await statesIn(
    edit(CHART, 'noise: wary', `noise: { target: wary, guard: ${guard} }`),
  );
  expect(calm.transitions[0].guard).toEqual({
    and: [
      { name: 'hasRoute', args: {} },
      { not: { or: [{ name: 'fact', args: { name: 'night', value: true } }] } },
    ],
  });
});

test('someone who is down has no awareness', async () => {
  expect((await statesIn({})).down).toMatchObject({ health: 'dead', awareness: 'none' });
});

test('a chart that extends another merges states and events, and deletes with null', async () => {
  const states = await statesIn(
    {
      'brave.archetype.yaml': 'extends: sentry\nchart: brave',
      'brave.chart.yaml': `
extends: sentry
states:
  calm: { on: { noise: null, seen: "#sentry.angry" } }
  wary: null
  angry: { tags: combat }`,
    },
    'brave',
  );
  expect(Object.keys(states)).toEqual(['', 'calm', 'down', 'angry']);
  expect(states.calm).toMatchObject({
    tree: 'duty',
    transitions: [{ id: 'calm on seen', targets: ['angry'] }],
  });
});

describe('faults', () => {
  const onNoise = (text) => edit(CHART, 'noise: wary', `noise: ${text}`);
  const inWary = (text) => edit(CHART, 'tags: curious,', `tags: curious, ${text},`);
  const reached = (lines) => ({
    [CHART]: `${edit(CHART, 'noise: wary', 'noise: wary, seen: extra')[CHART]}${lines}\n`,
  });

  test.each([
    ['an unknown action', inWary('entry: ‸standDwon'), /Unknown action .* "standDown"/],
    [
      'an unknown guard',
      onNoise('{ target: wary, guard: ‸hasRout }'),
      /Unknown condition .* "hasRoute"/,
    ],
    [
      'an unknown delay',
      edit(CHART, 'calmDown: calm', 'calmDown: calm, ‸later: calm'),
      /Unknown delay "later"/,
    ],
    [
      'a delay with a unit',
      edit(CHART, 'calmDown: calm', 'calmDown: calm, ‸5s: calm'),
      /not a delay/,
    ],
    [
      'a delay that was meant in seconds',
      edit(CHART, 'calmDown: calm', 'calmDown: calm, ‸5: calm'),
      /warning: .* write 5000/,
    ],
    ['cond, from XState 4', onNoise('{ target: wary, ‸cond: hasRoute }'), /calls it "guard"/],
    ['a misspelt guard key', onNoise('{ target: wary, ‸gaurd: hasRoute }'), /Did you mean "guard"/],
    ['an action as a guard', onNoise('{ target: wary, guard: ‸standDown }'), /is an action/],
    [
      'an action that takes time',
      inWary('entry: { type: ‸face, params: { place: post } }'),
      /takes time/,
    ],
    [
      'an unknown parameter',
      inWary('entry: { type: makeSound, params: { ‸sond: step } }'),
      /Did you mean "sound"/,
    ],
    [
      'an unknown sound',
      inWary('entry: { type: makeSound, params: { sound: ‸steps } }'),
      /Did you mean "step"/,
    ],
    ['a missing argument', inWary('entry: ‸makeSound'), /needs "sound"/],
    [
      'a value that its fact cannot have',
      onNoise('{ target: wary, guard: { type: fact, params: { name: district, value: ‸dock } } }'),
      /"docks"/,
    ],
    [
      'restarting no delay',
      inWary('entry: { type: restartDelay, params: { delay: ‸range } }'),
      /Unknown delay "range"/,
    ],
    ['an unknown target', onNoise('‸wery'), /Unknown state "wery". Did you mean "wary"/],
    [
      'a root target without its dot',
      edit(CHART, 'killed: .down', 'killed: ‸down'),
      /Did you mean ".down"/,
    ],
    [
      'an unquoted #id',
      reached('  extra:\n    tags: combat\n    on:\n      lost: ‸#sentry.calm'),
      /# starts a comment/,
    ],
    [
      'targets that exclude each other',
      onNoise('‸{ target: [wary, down] }'),
      /cannot be active together/,
    ],
    ['an unknown tree', edit(CHART, 'tree: duty', 'tree: ‸dutty'), /Unknown tree .* "duty"/],
    ['a misspelt tree key', inWary('meta: { ‸tre: duty }'), /Did you mean "tree"/],
    ['invoke', inWary('‸invoke: { src: patrol }'), /meta: { tree/],
    [
      'an unknown initial state',
      edit(CHART, 'initial: calm', 'initial: ‸clam'),
      /Did you mean "calm"/,
    ],
    [
      'no initial state',
      reached('  ‸extra: { tags: combat, states: { a: {} } }'),
      /needs "initial"/,
    ],
    ['no awareness', reached('  ‸extra: {}'), /no awareness/],
    ['a misspelt awareness', reached('  extra: { tags: ‸combta }'), /error: .* "combat"/],
    ['two awarenesses', reached('  extra: { tags: [combat, ‸curious] }'), /clash/],
    ['onDone with no final state', inWary('‸onDone: calm'), /"finished"/],
    [
      'an unreachable state',
      append(CHART, '  ‸lost: { tags: combat, initial: a, states: { a: {} } }'),
      /"lost" is unreachable/,
    ],
    [
      'an event that nothing sends',
      inWary('on: { ‸thunder: calm }'),
      /Nothing sends the event "thunder"/,
    ],
    ['a misspelt event', edit(CHART, 'noise: wary', '‸nosie: wary'), /Did you mean "noise"/],
    [
      'a transition that is never taken',
      onNoise('[wary, ‸{ target: down, guard: hasRoute }]'),
      /warning: .* never taken/,
    ],
    [
      'an always loop',
      reached('  extra: { tags: combat, always: b }\n  b: { tags: combat, always: ‸extra }'),
      /loop for ever: extra → b → extra/,
    ],
    [
      'an always that stays put',
      reached('  extra: { tags: combat, always: ‸{ actions: standDown } }'),
      /loop for ever/,
    ],
    [
      'an always loop through a parent',
      reached('  extra: { tags: combat, initial: a, always: ‸.a, states: { a: {} } }'),
      /loop for ever/,
    ],
    [
      'an onDone loop',
      reached(
        '  extra: { tags: combat, initial: a, onDone: ‸extra, states: { a: { type: final } } }',
      ),
      /loop for ever/,
    ],
    [
      'an always loop under one guard',
      reached(
        '  extra: { tags: combat, always: { target: b, guard: hasRoute } }\n  b: { tags: combat, always: ‸{ target: extra, guard: hasRoute } }',
      ),
      /loop for ever/,
    ],
    [
      'ignoring death',
      { [CHART]: edit(CHART, 'killed: .down, ', '')[CHART].replace('initial', '‸initial') },
      /warning: .* "killed"/,
    ],
  ])('%s is reported where it was written', (_, files, words) => expectFaults(files, words));

  test('always transitions under different guards are no loop', () =>
    expectFaults(
      reached(
        '  extra: { tags: combat, always: { target: b, guard: hasRoute } }\n  b: { tags: combat, always: { target: extra, guard: { not: hasRoute } } }',
      ),
    ));

  test('a fault of shape hides neither an unreachable state nor an event that nothing sends', () => {
    const { [CHART]: text } = inWary('description: ‸5, on: { ‸thunder: calm }');
    return expectFaults(
      { [CHART]: `${text}  ‸lost: { tags: combat }` },
      /must be text/,
      /Nothing sends/,
      /unreachable/,
    );
  });

  test('a state that a faulty transition leads to is not called unreachable', () =>
    expectFaults(onNoise('{ ‸goesTo: wary }'), /Unknown key "goesTo"/));

  test('an event that the game sends is declared in the manifest', () =>
    expectFaults({
      ...inWary('on: { thunder: calm }'),
      ...append('pack.yaml', 'events: { thunder: A storm breaks. }'),
    }));

  test('a state that an heir cuts off is no fault of the parent', () =>
    expectFaults({
      'deaf.chart.yaml': 'extends: sentry\nstates: { calm: { on: { noise: null } } }',
      'deaf.archetype.yaml': 'extends: sentry\nchart: deaf',
    }));
});

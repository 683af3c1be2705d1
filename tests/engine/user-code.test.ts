import {
  buildLevel,
  createWorld,
  defineAction,
  defineCondition,
  defineSense,
  UsageError,
} from 'pengawal';
import { loadPack } from 'pengawal/node';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { labLevel, labPack, linesOf, throughJson } from './lab.ts';

const pack = await loadPack('malacca');
const gate = { id: 'gate', archetype: 'pengawal-istana', at: [0, 0] };
const level = buildLevel({ bounds: [-20, -20, 20, 20], guards: [gate] }, pack);

const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
beforeEach(() => printed.mockClear());

const errorsOf = (events) => events.filter(({ type }) => type === 'error');

it('reports an action that throws, with its cause, while the other guards carry on', async () => {
  const cause = new Error('no such clip');
  const run = (guard) => {
    if (guard.id === 'a') throw cause;
  };
  const lab = await labPack({
    trees: {
      main: 'root {\n  sequence {\n    action [animate, "x"]\n    action [bark, "done"]\n  }\n}',
    },
  });
  const guards = ['a', 'b'].map((id, x) => ({ id, archetype: 'subject', at: [x, 0] }));
  const vocabulary = [defineAction({ name: 'animate', description: '', run })];
  const events = createWorld({ pack: lab, level: labLevel(lab, guards), vocabulary }).step(1);

  const error = events.find(({ type }) => type === 'error');
  expect(error).toMatchObject({
    guard: 'a',
    node: 'animate',
    source: { file: 'main.tree.mdsl', line: 3 },
  });
  expect(error.cause).toBe(cause);
  expect(linesOf(events.filter(({ guard }) => guard === 'b'))).toEqual(['done']);
});

it('reports a hook that throws, and takes the view to be blocked', () => {
  const cause = new Error('physics is not ready');
  const ray = () => {
    throw cause;
  };
  const world = createWorld({ pack, level, hooks: { ray } });
  world.addIntruder({ id: 'hero', at: [5, 0] });
  const [error] = world.step(1 / 60);
  expect(error).toMatchObject({ type: 'error', guard: 'gate', cause });
  expect(world.guard('gate').awareness).toBe('unaware');
});

it('names the guard whose path the hook failed to find', () => {
  const walker = {
    ...gate,
    route: [
      [5, 5],
      [0, 0],
    ],
  };
  const walk = buildLevel({ bounds: [-20, -20, 20, 20], guards: [walker] }, pack);
  const world = createWorld({ pack, level: walk, hooks: { path: () => 'north' } });
  expect(errorsOf(world.step(0.1))).toMatchObject([{ guard: 'gate', node: 'The path hook' }]);
});

describe('an entry that misbehaves is reported, and the save stays sound', async () => {
  const lab = await labPack({
    archetype: { senses: { recognition: { range: 9 } } },
    trees: {
      main: `root { sequence {
        succeed { condition [hasRoute] } succeed { action [animate, "x"] } action [bark, "done"] wait
      } }`,
    },
  });
  const described = (name) => ({ name, description: '' });
  const action = (run) => defineAction({ ...described('animate'), run, update: () => true });
  const sense = (perceive, reach = () => 9) =>
    defineSense({
      ...described('recognition'),
      params: {},
      perceives: ['intruder'],
      reach,
      perceive,
    });
  const why = () => 'he was there';
  const loop = {};
  loop.self = loop;
  const reject = async () => {
    throw new Error('later');
  };
  const raise = (thrown) => () => {
    throw thrown;
  };

  it.each([
    ['keeps Infinity', action(() => ({ kept: { best: Infinity } })), /kept must be plain JSON/],
    ['keeps a Map', action(() => ({ kept: new Map() })), /kept must be plain JSON/],
    ['keeps a cycle', action(() => ({ kept: loop })), /kept must be plain JSON/],
    ['sleeps until NaN', action(() => ({ kept: 1, until: Number.NaN })), /until/],
    ['returns a word', action(() => 'failed'), /"failed"/],
    ['is an async action', action(reject), /cannot be async/],
    ['throws a bare object', action(raise(Object.create(null))), /not an Error/],
    ['remembers NaN', action((guard) => guard.remember('a', Number.NaN)), /plain JSON/],
    ['walks to NaN', action((guard) => ({ kept: guard.walkTo([Number.NaN, 1]) })), /point/],
    ['turns to NaN', action((guard) => ({ kept: guard.turnTo(Number.NaN) })), /facing/],
    ['targets nowhere', action((guard) => guard.setTarget({ kind: 'a' })), /point/],
    ['is an async condition', defineCondition({ ...described('hasRoute'), test: reject }), /async/],
    ['gives no verdict', sense(() => undefined), /verdict must be an object/],
    ['gives no reason', sense(() => ({ sensed: true })), /why must be a function/],
    ['throws as it gives one', sense(() => ({ sensed: true, why: raise(new Error('b')) })), /: b$/],
    ['senses at a rate of NaN', sense(() => ({ sensed: true, rate: Number.NaN, why })), /rate/],
    ['reaches NaN', sense(why, () => Number.NaN), /reach of recognition/],
  ])('if it %s', (_, entry, problem) => {
    const vocabulary = [entry];
    const world = createWorld({ pack: lab, level: labLevel(lab), vocabulary });
    world.addIntruder({ id: 'hero', at: [3, 0] });
    const events = world.step(0.1);

    const [error] = errorsOf(events);
    expect(error.message).toMatch(problem);
    expect(error.source.file).toMatch(entry.kind === 'sense' ? /^subject/ : /^main/);
    expect(linesOf(events)).toEqual(['done']);
    expect(throughJson(world, { vocabulary }).save().hash).toBe(world.save().hash);
  });
});

it.each([
  [() => defineAction({ name: 'wave', description: '' }), /run of wave must be a function/],
  [() => defineAction({ name: 'wave', run() {}, wakeOn: [] }), /"wakeOn"/],
  [() => defineCondition({ name: 'up', test() {}, wakesOn: ['orders'] }), /no topic "orders"/],
  [() => defineSense({ name: 'nose', reach() {}, perceive() {} }), /perceives must be a list/],
])('refuses a faulty declaration: %#', (declare, problem) => {
  expect(declare).toThrow(UsageError);
  expect(declare).toThrow(problem);
});

describe('a listener that throws', () => {
  const cause = new Error('no such sprite');
  function startled() {
    const world = createWorld({ pack, level });
    world.on('transition', () => {
      throw cause;
    });
    world.sound('walk', [2, 0]);
    return world;
  }

  it('is reported, and keeps the event from nobody', () => {
    const [world, later, onError] = [startled(), vi.fn(), vi.fn()];
    world.on('transition', later);
    world.on('error', onError);
    const errors = errorsOf(world.step(0.1));

    expect(errors).toMatchObject([{ guard: 'gate', cause }]);
    expect(onError.mock.calls).toEqual([errors]);
    expect(later).toHaveBeenCalledOnce();
    expect(printed).not.toHaveBeenCalled();
  });

  it('is printed once if nobody listens for errors', () => {
    const world = startled();
    expect(errorsOf(world.step(30)).length).toBeGreaterThan(1);
    expect(printed.mock.calls).toEqual([[expect.stringContaining('no such sprite'), cause]]);
  });
});

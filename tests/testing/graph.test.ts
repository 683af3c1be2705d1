import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadPack } from 'pengawal/node';
import { graphOf } from 'pengawal/testing';
import { expect, onTestFinished, test } from 'vitest';
import { getSimplePaths } from 'xstate/graph';

const KEEP = new URL('../fixtures/stored/keep', import.meta.url);
const graph = graphOf(await loadPack(KEEP), 'sentry');
const eventsOf = (steps) => steps.map(({ event }) => event).sort();

test('lists the ways in and out of a state, inherited ones and timers included', () => {
  expect(eventsOf(graph.leaving('alerted'))).toEqual(['after', 'killed']);
  expect(eventsOf(graph.entering('alerted'))).toEqual(['confirmed', 'loudSound', 'told']);
  expect(graph.leaving('dead')).toEqual([]);
});

test('finds a counter-example, or shows that there is none', () => {
  expect(graph.path('unaware', 'alerted', { avoiding: ['loudSound', 'told'] })).toMatchObject([
    { to: { state: 'alive.wary' } },
    { event: 'confirmed' },
  ]);
  expect(
    graph.path('unaware', 'alerted', { avoiding: ['loudSound', 'told', 'curious'] }),
  ).toBeUndefined();
});

test('refuses a name that the chart does not have', () => {
  expect(() => graph.leaving('alertd')).toThrow('Did you mean "alerted"?');
  expect(() => graph.path('calm', 'dead', { avoiding: ['kiled'] })).toThrow(
    'Did you mean "killed"?',
  );
});

test('goes straight into xstate/graph', () => {
  const toDeath = getSimplePaths(graph.machine, {
    ...graph.traversal,
    toState: (state) => state.matches('dead'),
  });
  expect(new Set(toDeath.map(({ steps }) => steps.at(-1).event.type))).toEqual(new Set(['killed']));
});

test('follows history, parallel and final states, and a child that overrides its parent', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'pengawal-graph-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(KEEP, folder, { recursive: true });
  writeFileSync(
    join(folder, 'sentry.chart.yaml'),
    `initial: up
on: { killed: .dead }
states:
  up:
    tags: [unaware]
    initial: first
    on: { knockedOut: down }
    onDone: busy
    states:
      first: { on: { glimpsed: second } }
      second: { on: { confirmed: last } }
      last: { type: final, on: { knockedOut: {} } }
      before: { type: history }
  down: { tags: [unconscious], on: { revived: up.before, '*': {} } }
  dead: { tags: [dead] }
  busy:
    type: parallel
    tags: [alerted]
    states:
      legs: { initial: still, states: { still: { on: { told: running } }, running: {} } }
      arms: {}
`,
  );
  const other = graphOf(await loadPack(folder), 'sentry');
  expect(
    other
      .leaving('down')
      .map(({ to }) => to.state)
      .sort(),
  ).toEqual(['up.first', 'up.second']);
  expect(other.leaving('up.last')).toMatchObject([
    { event: 'killed' },
    { event: 'done', to: { awareness: 'alerted' } },
  ]);
  expect(other.entering('running')).toMatchObject([
    { to: { state: 'busy.legs.running + busy.arms' } },
  ]);
});

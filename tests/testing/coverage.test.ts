import { loadPack } from 'pengawal/node';
import { benchOf, createCoverage, testScenarios } from 'pengawal/testing';
import { describe, expect, test } from 'vitest';

const pack = await loadPack(new URL('../fixtures/stored/keep', import.meta.url));

test('counts states, transitions and nodes, and lists the rest with their places', () => {
  const coverage = createCoverage(pack);
  benchOf(pack, 'sentry', { coverage })().sound('pebble', 3).advance(5);
  const [{ states, transitions, nodes }] = coverage.report();
  expect(states.missed).toMatchObject([
    { name: 'alive.roused', source: { file: 'sentry.chart.yaml' } },
    { name: 'dead' },
  ]);
  expect(transitions).toMatchObject({ reached: 2, total: 8, percent: 25 });
  expect(nodes.missed.map(({ name }) => name)).toContain('ring: action useDevice');
  expect(nodes.missed.filter(({ name }) => name.startsWith('look:'))).toEqual([]);
  expect(coverage).toReach({ states: 60, transitions: 25 });
  expect(() => expect(coverage).toReach({ states: 61 })).toThrow(
    /60% of its states.*\n +state alive.roused/,
  );
});

test('archetypes that share a chart share credit only when pooled', () => {
  const twins = {
    ...pack,
    archetypes: { ...pack.archetypes, twin: { ...pack.archetypes.sentry, id: 'twin' } },
  };
  const reachedByTwin = (pooled) => {
    const coverage = createCoverage(twins, { archetypes: ['twin'], pooled });
    benchOf(twins, 'sentry', { coverage })().suffers('kill').advance();
    return coverage.report()[0].transitions.reached;
  };
  expect([reachedByTwin(false), reachedByTwin(true)]).toEqual([0, 1]);
});

describe('a folder of scenarios', async () => {
  const coverage = createCoverage(pack);
  await testScenarios(new URL('../fixtures/stored', import.meta.url), { coverage });

  test('runs as tests, and counts towards coverage', () => {
    expect(coverage.report()[0].states.missed).toMatchObject([{ name: 'dead' }]);
  });
});

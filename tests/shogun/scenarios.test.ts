import { readdirSync } from 'node:fs';
import { createCoverage, testScenarios } from 'pengawal/testing';
import { expect, test } from 'vitest';
import { pack, pathOf } from './support.ts';

const coverage = createCoverage(pack, { pooled: true });

await testScenarios(pathOf('scenarios'), { coverage });

test('the scenarios reach every state, transition and tree node', () => {
  expect(coverage).toReach({ states: 100, transitions: 100, nodes: 100 });
});

test('each of the 24 rules has a scenario', () => {
  const numbers = readdirSync(pathOf('scenarios')).flatMap(
    (file) => file.match(/(?<=^s)\d+/) ?? [],
  );
  const rules = new Set(numbers.map(Number));
  expect([...rules].sort((a, b) => a - b)).toEqual(Array.from({ length: 24 }, (_, n) => n + 1));
});

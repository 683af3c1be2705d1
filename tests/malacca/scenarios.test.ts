import { readdirSync, readFileSync } from 'node:fs';
import { createCoverage, testScenarios } from 'pengawal/testing';
import { expect, test } from 'vitest';
import { inPack, pack } from './support.ts';

const coverage = createCoverage(pack);

await testScenarios(inPack('scenarios'), { coverage });

test('the scenarios take every transition of every archetype', () => {
  expect(coverage).toReach({ states: 100, transitions: 100 });
});

test('each of the 37 rules has a scenario named for it', () => {
  const named = readdirSync(inPack('scenarios'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.yaml'))
    .flatMap(
      (file) =>
        /^name: M(\d+) /m.exec(readFileSync(inPack(`scenarios/${file}`), 'utf8'))?.[1] ?? [],
    );
  expect(new Set(named.map(Number))).toEqual(new Set(Array.from({ length: 37 }, (_, n) => n + 1)));
});

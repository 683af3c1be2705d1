import { UsageError } from 'pengawal';
import { analyseLevel, exposureAt } from 'pengawal/analysis';
import { check, importMap, loadLevel, loadPack } from 'pengawal/node';
import { explainChain, playScenario, readRecording, record, replay } from 'pengawal/scenario';
import { benchOf, createCoverage, graphOf } from 'pengawal/testing';
import { expect, it } from 'vitest';

const pack = await loadPack('malacca');
const archetype = 'pengawal-istana';
const bench = benchOf(pack, archetype);
const watching = () => bench().show(15).advance(4);

it.each([
  ['a pack that was not awaited', () => benchOf(Promise.resolve(pack), archetype), /an await/],
  ['a fact among the options of a bench', () => bench({ night: true }), /"night"/],
  ['a misspelt bearing', () => bench().show({ distance: 3, baering: 90 }), /"baering"/],
  ['a misspelt detail', () => bench().show(3, { gate: 'run' }), /"gate"/],
  ['a bare time', () => expect(watching()).toHaveBecome('curious', 0), /an object/],
  ['a time as text', () => expect(watching()).toHaveBecome('curious', { time: 'now' }), /number/],
  ['a misspelt threshold', () => expect(createCoverage(pack)).toReach({ state: 1 }), /"state"/],
  [
    'a misspelt option',
    () => graphOf(pack, archetype).path('combat', 'none', { avoid: [] }),
    /"avoid"/,
  ],
  ['one path for a list', () => check('guards'), /a list/],
  ['a map with no pack', () => importMap('port.tmx'), /compiled pack/],
  ['a level with no pack', () => loadLevel('port.level.yaml'), /compiled pack/],
  ['a scenario that was not loaded', () => playScenario({}), /loadScenario/],
  ['a replay of nothing', () => replay({}), /readRecording/],
  ['a recording that is not text', () => readRecording({}), /text/],
  ['a recording of nothing', () => record(), /a world/],
  ['a chain of nothing', () => explainChain(), /a list/],
  ['an analysis of nothing', () => analyseLevel(), /an object/],
  ['a heat map that was not made', () => exposureAt({}, [0, 0]), /mapExposure/],
])('%s is refused, and says why', async (_, call, problem) => {
  const attempt = (async () => call())();
  await expect(attempt).rejects.toThrow(UsageError);
  await expect(attempt).rejects.toThrow(problem);
});

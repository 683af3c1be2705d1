import { createWorld, restoreWorld } from 'pengawal';
import { percentile, race, time } from './kit/clock.ts';
import { duration, type Fixtures, figure, packOf, type Row, type Suite } from './kit/suite.ts';
import { handWired } from './peers/hand-wired.ts';
import { yuka } from './peers/yuka.ts';
import { ensure, patrols, play, rouse } from './scenes/patrols.ts';
import { TICK, townOf } from './scenes/town.ts';

/** Ticks in which a guard walks about one leg, so that a round has its share of corners. */
const LEG = 450;

type Ticks = Record<'pengawal' | 'handWired' | 'yuka', number>;

function quietTicks(fixtures: Fixtures, guards: number): Ticks {
  const town = townOf(guards);
  const scene = patrols(packOf(fixtures, 'malacca'), town);
  play(scene, 70);
  const peers = { handWired: handWired(town), yuka: yuka(town) };
  const perTick = race({ ...peers, leg: () => play(scene, LEG * TICK) });
  ensure(scene, 'unaware');
  return { pengawal: perTick.leg / LEG, handWired: perTick.handWired, yuka: perTick.yuka };
}

function quietRows(few: Ticks, usual: Ticks, many: Ticks): Row[] {
  const times = ({ pengawal, handWired, yuka }: Ticks): string =>
    `${duration(pengawal)}; hand-wired ${duration(handWired)} (×${figure(handWired / pengawal)}), ` +
    `Yuka ${duration(yuka)} (×${figure(yuka / pengawal)})`;
  return [
    {
      measure: 'Tick, 100 guards on patrol',
      result: times(few),
      target: 'faster than both',
      met: few.pengawal < Math.min(few.handWired, few.yuka),
    },
    {
      measure: 'Tick, 1,000',
      result: times(usual),
      target: '×15 and ×4',
      met: usual.pengawal <= Math.min(usual.handWired / 15, usual.yuka / 4),
    },
    { measure: 'Tick, 10,000', result: times(many) },
    {
      measure: '10,000 against 1,000',
      result: `×${figure(many.pengawal / usual.pengawal)}`,
      target: 'at most ×12',
      met: many.pengawal <= 12 * usual.pengawal,
    },
  ];
}

/** Every tick of the first half minute after all are alerted in one tick. */
function alertedTicks(fixtures: Fixtures): number[] {
  const scene = patrols(packOf(fixtures, 'malacca'), townOf(1000));
  play(scene, 10);
  rouse(scene);
  const ticks = Array.from({ length: 30 / TICK }, () => time(scene.tick));
  ensure(scene, 'alerted', 0.95);
  return ticks;
}

function storageRows(
  fixtures: Fixtures,
  inTicks: (measure: string, cost: number, most: number) => Row,
): Row[] {
  const scene = patrols(packOf(fixtures, 'malacca'), townOf(1000));
  play(scene, 20);
  const { pack, level } = scene.world;
  const text = JSON.stringify(scene.world.save());
  const save = JSON.parse(text);
  const costs = race({
    save: () => scene.world.save(),
    restore: () => restoreWorld({ pack, level, save }).step(TICK),
  });
  const loads = fixtures.levels.map(({ pack, level }) => {
    const load = (): unknown =>
      createWorld({ pack: packOf(fixtures, pack), level, seed: 1 }).step(TICK);
    return race({ load }).load;
  });
  const size = text.length / 1000;
  return [
    inTicks('Save of 1,000', costs.save, 10),
    {
      measure: 'Size of that save',
      result: `${figure(size)} B a guard`,
      target: '1 kB',
      met: size <= 1000,
    },
    inTicks('Restore of 1,000, and its first tick', costs.restore, 60),
    inTicks('Load of the slowest shipped level, and its first tick', Math.max(...loads), 60),
  ];
}

export default {
  title: 'Against the peers',
  run(fixtures: Fixtures): Row[] {
    const usual = quietTicks(fixtures, 1000);
    const inTicks = (measure: string, cost: number, most: number): Row => ({
      measure,
      result: `${duration(cost)}, or ${figure(cost / usual.handWired)} hand-wired ticks`,
      target: `at most ${most}`,
      met: cost <= most * usual.handWired,
    });
    // The peers are warm, and so is the second of these. Each has a new world and a new mesh.
    const cold = alertedTicks(fixtures);
    const alerted = alertedTicks(fixtures);
    const alertedRows = [
      inTicks('1,000 alerted at once and searching, 99th percentile', percentile(alerted, 99), 2),
      {
        measure: 'The same, median and worst tick',
        result: `${duration(percentile(alerted, 50))} and ${duration(percentile(alerted, 100))}`,
      },
      {
        measure:
          'The same in a process that has never run a search: 99th percentile and worst tick',
        result: `${duration(percentile(cold, 99))} and ${duration(percentile(cold, 100))}`,
      },
    ];
    const storage = storageRows(fixtures, inTicks);
    const [few, many] = [quietTicks(fixtures, 100), quietTicks(fixtures, 10_000)];
    return [...quietRows(few, usual, many), ...alertedRows, ...storage];
  },
} satisfies Suite;

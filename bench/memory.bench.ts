import { createWorld, type Level, type Pack } from 'pengawal';
import { CAN_WEIGH, weigh } from './kit/clock.ts';
import { type Fixtures, figure, packOf, type Row, type Suite } from './kit/suite.ts';
import { handWired } from './peers/hand-wired.ts';
import { yuka } from './peers/yuka.ts';
import { ensure, haunted, levelOf, patrols, play, rouse } from './scenes/patrols.ts';
import { TICK, townOf } from './scenes/town.ts';

const GUARDS = 1000;

/** Kilobytes a guard that a second copy of a running entrant adds, which leaves out its code. */
function footprint(start: () => () => void, seconds: number): number {
  const [first, second] = [1, 2].map(() => {
    const tick = start();
    play({ tick }, seconds);
    return { tick, bytes: weigh() };
  });
  const held = (second?.bytes ?? 0) - (first?.bytes ?? 0);
  return held / GUARDS / 1000;
}

/** The level with nobody in it, and as much of its mesh built as the patrols would need. */
function unguarded(pack: Pack, level: Level): () => void {
  const world = createWorld({ pack, level: { ...level, guards: [] }, seed: 1 });
  for (const { route } of level.guards) {
    for (const [index, { at }] of route.entries())
      world.findPath(route.at(index - 1)?.at ?? at, at);
  }
  return () => world.step(TICK);
}

/** The share by which the heap grows in an hour with an alarm every ten minutes, once it is warm. */
function growth(pack: Pack): number {
  const scene = patrols(pack, townOf(100));
  const hour = (): number => {
    for (let alarm = 0; alarm < 6; alarm++) {
      rouse(scene);
      play(scene, 600);
    }
    return weigh();
  };
  const [before, after] = [hour(), hour()];
  ensure(scene, 'unaware');
  return after / before - 1;
}

/** Bytes that each further guard allocates in a tick, on average and in the quietest tick. */
function garbage(pack: Pack): { mean: number; least: number } {
  const [few, many] = [GUARDS / 10, GUARDS].map((guards) => {
    const scene = patrols(pack, townOf(guards, 0));
    play(scene, 300);
    const ticks = Array.from({ length: 30 / TICK }, () => {
      const before = weigh({ collect: false });
      scene.tick();
      return weigh({ collect: false }) - before;
    });
    // A tick that held a collection has no reading.
    const read = ticks.filter((bytes) => bytes >= 0);
    return {
      mean: read.reduce((sum, bytes) => sum + bytes) / read.length,
      least: Math.min(...read),
    };
  });
  const each = (key: 'mean' | 'least'): number =>
    Math.max(0, ((many?.[key] ?? 0) - (few?.[key] ?? 0)) / (0.9 * GUARDS));
  return { mean: each('mean'), least: each('least') };
}

export default {
  title: 'Memory',
  needs: 'Node',
  run(fixtures: Fixtures): Row[] {
    if (!CAN_WEIGH) return [];
    const pack = packOf(fixtures, 'malacca');
    const town = townOf(GUARDS);
    const level = levelOf(pack, town);
    const whole = footprint(() => haunted(createWorld({ pack, level, seed: 1 }), town).tick, 60);
    const ground = footprint(() => unguarded(pack, level), 0);
    const ours = whole - ground;
    const peers = [handWired, yuka].map((peer) => figure(footprint(() => peer(town), 1)));
    const gained = growth(pack);
    const made = garbage(pack);
    return [
      {
        measure: 'Held for each guard',
        result: `${figure(ours)} kB; hand-wired ${peers[0]} kB, Yuka ${peers[1]} kB`,
        target: 'at most 8 kB',
        met: ours <= 8,
      },
      {
        measure: "Held besides for each block of the town, as walls and the patrols' mesh",
        result: `${figure(ground)} kB, which makes ${figure(whole)} kB in all`,
      },
      {
        measure: 'Growth of the whole heap over an hour with six alarms',
        result: `${figure(100 * gained)}%`,
        target: 'none, to within 2%',
        met: gained < 0.02,
      },
      {
        measure: 'Garbage for each guard in a tick between waypoints',
        result: `${figure(made.least)} B`,
        target: 'none',
        met: made.least < 1,
      },
      { measure: 'The same over all ticks, waypoints included', result: `${figure(made.mean)} B` },
    ];
  },
} satisfies Suite;

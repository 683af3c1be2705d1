import fc from 'fast-check';
import { restoreWorld } from 'pengawal';
import { expect, it } from 'vitest';
import { crosses, gap, guard, TICK, worldOf } from './support.ts';

const tenths = (limit) => fc.integer({ min: -10 * limit, max: 10 * limit }).map((n) => n / 10);
const point = fc.tuple(tenths(9), tenths(9));
// Off the grid that walls are on, so that nobody starts on one.
const place = point.map(([x, y]) => [x + 0.0371, y + 0.0193]);
const line = fc.tuple(point, point).filter(([a, b]) => gap(a, b) > 1);
const some = (item, length) => fc.array(item, { minLength: length, maxLength: length });

it('never lets a crowd through a wall or a closed door, and restores it exactly at any tick', () => {
  let walked = 0;
  const layouts = fc.record({
    walls: some(line, 5),
    door: line,
    routes: some(some(place, 2), 8),
    meeting: place,
    saveAt: fc.nat(1000),
  });
  fc.assert(
    fc.property(layouts, ({ walls, door, routes, meeting, saveAt }) => {
      const world = worldOf({
        bounds: [-10, -10, 10, 10],
        walls: walls.map((points) => ({ points })),
        doors: [{ id: 'door', points: door }],
        guards: routes.map((route, n) => guard(`g${n}`, route[0], { route: [meeting, ...route] })),
      });
      const worlds = [world];
      let before = world.guards();
      for (let tick = 0; tick < 1500; tick++) {
        for (const each of worlds) {
          if (tick % 200 === 0) each.setDoor('door', tick % 400 === 0);
          if (tick === 700) each.sound('latch-break', meeting);
        }
        if (tick === saveAt) {
          const save = JSON.parse(JSON.stringify(world.save()));
          worlds.push(restoreWorld({ pack: world.pack, level: world.level, save }));
        }
        for (const each of worlds) each.step(TICK);

        const barriers = world.isOpen('door') ? walls : [...walls, door];
        const now = world.guards();
        for (const [n, { at }] of now.entries()) {
          const from = before[n].at;
          walked += gap(from, at);
          const isFair =
            gap(from, at) <= 4.5 * TICK + 1e-5 && !barriers.some((each) => crosses(from, at, each));
          if (!isFair) expect.fail(`g${n} went from ${from} to ${at} at tick ${tick}`);
        }
        before = now;
      }
      expect(worlds[1].save()).toEqual(world.save());
    }),
    { seed: 2, numRuns: 20, endOnFailure: true },
  );
  expect(walked).toBeGreaterThan(1000);
});

import { describe, expect, it } from 'vitest';
import { guard, HOUSE, sees, worldOf } from './support.ts';

const ACROSS = [
  [5, -2],
  [5, 2],
];
const watch = (level, at = [0, 0], options = {}) =>
  worldOf({ ...level, guards: [guard('eye', at)] }, options);

describe('line of sight', () => {
  it.each([
    ['a wall', { points: ACROSS }, false],
    ['a block', { rect: [4, -1, 6, 1] }, false],
    ['a wall below the line from eye to chest', { points: ACROSS, height: 1.2 }, true],
    ['a wall just above that line', { points: ACROSS, height: 1.4 }, false],
    ['a beam overhead', { points: ACROSS, base: 2, height: 1 }, true],
    ['a grille', { points: ACROSS, blocks: { sight: false } }, true],
    [
      'the joint of a bent wall',
      {
        points: [
          [4, -2],
          [5, 0],
          [4, 2],
        ],
      },
      false,
    ],
  ])('past %s', (_name, wall, isSeen) => {
    expect(sees(watch({ walls: [wall] }), 'eye', [10, 0]).sensed).toBe(isSeen);
  });

  it('passes a door only while it is open, and names it', () => {
    const world = watch({ doors: [{ id: 'gate', points: ACROSS }] });
    expect(sees(world, 'eye', [10, 0]).because).toContain('the door gate');
    world.setDoor('gate', true);
    expect(sees(world, 'eye', [10, 0]).sensed).toBe(true);
  });

  it('from a roof takes in the street beyond its edge, but not the room beneath', () => {
    const world = watch({ floors: HOUSE.floors }, [13, 0, 4]);
    expect(sees(world, 'eye', [22, 0, 0]).sensed).toBe(true);
    expect(sees(world, 'eye', [14, 0, 0]).because).toContain('the floor roof');
  });

  it('does not go through the ground into a cellar, but does go down into a pit', () => {
    const over = (height) => watch({ floors: [{ rect: [5, -5, 15, 5], height }] });
    expect(sees(over(-3), 'eye', [10, 0, -3]).because).toContain('the ground');
    expect(sees(over(-1), 'eye', [10, 0, -1]).sensed).toBe(true);
  });

  it("is the game's alone once it has a ray hook", () => {
    const walled = { walls: [{ points: ACROSS }] };
    const world = watch(walled, [0, 0], { hooks: { ray: () => 12 } });
    expect([10, 13].map((x) => sees(world, 'eye', [x, 0]).sensed)).toEqual([true, false]);
  });
});

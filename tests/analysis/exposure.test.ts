import {
  analyseLevel,
  compareExposure,
  drawExposure,
  exposureAt,
  mapExposure,
} from 'pengawal/analysis';
import { describe, expect, test } from 'vitest';
import { corridor, levelOf, sentry, shogun, turnsAwayFor } from './support.ts';

const yard = levelOf({
  bounds: [-20, -20, 20, 20],
  walls: [{ rect: [6, 4, 8, 6] }],
  guards: [sentry([0, 0], 0)],
});
const [NEVER, ALWAYS] = [
  { watched: 0, window: 10 },
  { watched: 1, window: 0 },
];

describe('exposure', () => {
  test('covers the cone, and not its back, its far side or its shadows', async () => {
    const map = await mapExposure({ ...yard, seconds: 10 });
    expect(exposureAt(map, [15.5, 0.5])).toEqual(ALWAYS);
    expect(exposureAt(map, [16.5, 0.5])).toEqual(NEVER);
    expect(exposureAt(map, [-2.5, 0.5])).toEqual(NEVER);
    expect(exposureAt(map, [10.5, 7.5])).toEqual(NEVER);
    expect(exposureAt(map, [7, 5])).toBeUndefined();
  });

  test('at a walk takes in all who would hear it', async () => {
    const map = await mapExposure({ ...yard, seconds: 10, gait: 'walk' });
    expect(exposureAt(map, [-9.5, 0.5])).toEqual(ALWAYS);
    expect(exposureAt(map, [-10.5, 0.5])).toEqual(NEVER);
  });

  test('gives the share of time and the longest window of a place that is watched at times', async () => {
    // At 270° a second he loses the place 0.2 s into his pause, and regains it 0.5 s after.
    const map = await mapExposure({ ...levelOf(corridor(turnsAwayFor(6))), seconds: 180 });
    const { watched, window } = exposureAt(map, [0.5, 0.5]);
    expect(window).toBeCloseTo(6.3, 0);
    expect(watched).toBeCloseTo(11.7 / 18, 1);
  });

  test('has a layer for each storey', async () => {
    const floors = [{ id: 'roof', rect: [4, -2, 8, 2], height: 3 }];
    const level = levelOf({ bounds: [-2, -4, 12, 4], floors, guards: [sentry([0, 0], 0)] });
    const map = await mapExposure({ ...level, seconds: 10 });
    expect([exposureAt(map, [5, 0, 0]), exposureAt(map, [5, 0, 3])]).toEqual([ALWAYS, NEVER]);
  });

  test("counts one guard's torch for another's eyes", async () => {
    const watchedWith = async (traits: string[]) => {
      const guards = [
        { id: 'far', archetype: 'guard', at: [0, 14], facing: 270 },
        { id: 'bearer', archetype: 'guard', at: [0, 4], facing: 90, traits },
      ];
      const level = levelOf(corridor({}, 2, { facts: { night: true }, guards }), shogun);
      return exposureAt(await mapExposure({ ...level, gait: 'walk', seconds: 10 }), [0.5, 0.5]);
    };
    expect(await watchedWith([])).toEqual(NEVER);
    expect(await watchedWith(['torch-carrier'])).toEqual(ALWAYS);
  });

  test('is compared between two conditions, whatever a zone says', async () => {
    const zones = [{ id: 'yard', rect: [-20, -20, 20, 20], facts: { night: false } }];
    const level = levelOf({ bounds: [-20, -20, 20, 20], zones, guards: [sentry([0, 0], 0)] });
    const { comparison } = await analyseLevel({
      ...level,
      seconds: 10,
      compare: { night: true },
      parts: ['exposure'],
    });
    const cone = (range: number, arc: number) => (Math.PI * range ** 2 * arc) / 360;
    expect(comparison.change.lessWatched).toBeCloseTo((cone(16, 100) - cone(9.6, 80)) / 1600, 2);
    expect(comparison.change.moreWatched).toBe(0);
    expect(exposureAt(comparison.change.difference, [12.5, 0.5]).watched).toBe(-1);
  });

  test('is not compared across grids, or mapped in millions of cells', async () => {
    const [fine, coarse] = await Promise.all(
      [2, 4].map((cell) => mapExposure({ ...yard, cell, seconds: 1 })),
    );
    expect(() => compareExposure(fine, coarse)).toThrow('same bounds');
    await expect(mapExposure({ ...yard, cell: 0.001 })).rejects.toThrow('cell must be');
  });

  test("is drawn with the level's own words kept as text", async () => {
    const level = { ...yard.level, guards: [{ ...yard.level.guards[0], id: '<b>&' }] };
    const image = drawExposure(
      level,
      await analyseLevel({ ...yard, level, seconds: 1, parts: ['exposure'] }),
    );
    expect(image).toContain('&#60;b&#62;&#38;');
    expect(image).not.toContain('<b>');
  });
});

test('long work reports its progress and stops when it is cancelled', async () => {
  const controller = new AbortController();
  const stages: string[] = [];
  const work = analyseLevel({
    ...yard,
    signal: controller.signal,
    onProgress({ stage }) {
      stages.push(stage);
      controller.abort(new Error('enough'));
    },
  });
  await expect(work).rejects.toThrow('enough');
  expect(stages).toEqual(['Watching the guards']);
});

import { analyseLevel } from 'pengawal/analysis';
import { expect, test } from 'vitest';
import { levelOf, sentry } from './support.ts';

const survey = (written: object) =>
  analyseLevel({ ...levelOf({ bounds: [-60, -60, 60, 60], ...written }), parts: ['notes'] });

async function remarked(kind: string, written: object) {
  const { notes } = await survey(written);
  return Object.fromEntries(
    notes.filter((note) => note.kind === kind).map((note) => [note.about, note.message]),
  );
}

const guardsAt = (places: Record<string, number[]>) =>
  Object.entries(places).map(([id, at]) => sentry(at, 0, { id }));

test('a guard who faces a wall is remarked on, and one with his back to it is not', async () => {
  const walls = [
    {
      points: [
        [1, -9],
        [1, 9],
      ],
    },
  ];
  const guards = guardsAt({ staring: [0, 0], backed: [2, 0], distant: [-8, 0] });
  expect(await remarked('stares-at-wall', { walls, guards })).toEqual({
    staring: expect.stringContaining('stares at a wall within 1 m'),
  });
});

test('a device is remarked on if it is beyond 30 m, walled in, or a long way round', async () => {
  const walls = [
    {
      points: [
        [-14, -4],
        [-6, -4],
        [-6, 4],
        [-14, 4],
        [-14, -4],
      ],
    },
    {
      points: [
        [-55, 10],
        [55, 10],
      ],
    },
  ];
  const places = { handy: [5, 0], far: [40, 0], walled: [-10, 0], round: [0, 15] };
  const devices = Object.entries(places).map(([id, at]) => ({ id, kind: 'bell', at }));
  expect(
    await remarked('device-out-of-reach', { walls, devices, guards: [sentry([0, 0], 0)] }),
  ).toEqual({
    far: expect.stringContaining('at 40 m, and goes only 30 m'),
    walled: expect.stringContaining('has a way to walk there'),
    // 112 m at 4.5 m/s.
    round: expect.stringContaining('needs 25 s'),
  });
});

test('posts that no shout of 25 m carries from, or to, are remarked on', async () => {
  const guards = guardsAt({ one: [0, 0], two: [24, 0], lone: [50, 0] });
  const posts = [
    { id: 'near', at: [0, 20] },
    { id: 'far', at: [0, 40] },
  ];
  const { notes } = await survey({ guards, posts });
  expect(notes.map(({ kind, about }) => `${kind} ${about}`)).toEqual([
    'out-of-earshot lone',
    'post-out-of-earshot far',
  ]);
});

test('an alarm is timed from each guard', async () => {
  const guards = guardsAt({ one: [0, 0], two: [0, 20], lone: [55, -55] });
  const { spread } = await survey({ guards, devices: [{ id: 'bell', kind: 'bell', at: [10, 0] }] });
  const [one, , lone] = spread;
  expect(one.alerted.map(({ guard }) => guard)).toEqual(['two']);
  // He must run 9 m at 4.5 m/s before he can ring.
  expect(one.alarm).toBeGreaterThan(2);
  expect(one.alarm).toBeLessThan(5);
  expect(lone).toEqual({ guard: 'lone', alerted: [], alarm: undefined });
});

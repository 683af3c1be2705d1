import { benchOf } from 'pengawal/testing';
import { expect, it } from 'vitest';
import { labPack } from './lab.ts';

/** He dozes for 10 s, and only a noise wakes him sooner. */
async function dozer(modifiers = []) {
  const pack = await labPack({
    pack: { facts: { asleep: {} }, sounds: { crash: { radius: 9, sends: 'noise' } } },
    archetype: {
      numbers: { range: 12 },
      senses: { sight: { arc: 90, range: '$range' }, hearing: {} },
      meters: { glimpse: { fills: { sight: 1 }, sends: 'glimpsed' } },
      modifiers,
    },
    trees: { ring: 'root { action [claimDevice, 9] }' },
    chart: {
      initial: 'dozing',
      states: {
        dozing: { tags: ['unaware', 'asleep'], after: { 10000: 'awake' }, on: { noise: 'awake' } },
        awake: { tags: ['unaware'], on: { glimpsed: 'ringing' } },
        ringing: { tags: ['curious'], meta: { tree: 'ring' }, on: { finished: 'awake' } },
      },
    },
  });
  return benchOf(pack, 'subject');
}

const open = await dozer();
const shut = await dozer([{ name: 'eyes shut', whenGuard: { asleep: true }, set: { range: 0 } }]);

it('a tag that is a fact holds for him only while he is in that state', () => {
  const guard = shut().show(3).advance(5);
  expect(guard.world.explain('guard', 'hero')[0].because).toContain('eyes shut');
  expect(guard.view).toMatchObject({ meter: 0, awareness: 'unaware' });
  expect(guard.sound('crash', -4).advance(2)).toHaveBecome('ringing', { time: 6 });
});

it('a full meter waits for a state that listens for its event', () => {
  expect(open().show(3).advance(11)).toHaveBecome('ringing', { time: 10 });
});

it('a failed test tells how full his meters got, and what his chart ignored', () => {
  const glimpse = open().show(3).advance(0.5).vanish().advance(3);
  expect(() => expect(glimpse).toBeIn('curious')).toThrow(/glimpse had reached (49|50)%/);

  const stuck = open().show(3).advance(12);
  expect(() => expect(stuck).toBeIn('awake')).toThrow(
    /ringing ignored failed .*no device within 9 m/,
  );
});

import { buildLevel, createWorld, restoreWorld, SaveError } from 'pengawal';
import { describe, expect, it } from 'vitest';
import { labLevel, labPack, labWorld, linesOf, throughJson, timedLines } from './lab.ts';

const reloaded = (world, data) => {
  world.reload(data);
  return world;
};

describe.each([
  ['a hot reload', reloaded],
  ['a restore', throughJson],
])('%s with edited data', (_name, meet) => {
  const withEdit = async (world, parts) => {
    const pack = await labPack(parts);
    return meet(world, { pack, level: labLevel(pack) });
  };

  it('keeps all progress if only numbers changed', async () => {
    const parts = (second) => ({
      trees: {
        main: `root { sequence { action [bark, "start"] wait [2000] wait [${second}] action [bark, "end"] } }`,
      },
    });
    const world = await labWorld(parts(9000));
    world.step(1);
    const edited = await withEdit(world, parts(500));
    expect(timedLines(edited.step(5))).toEqual([['end', 1 + 120 + 30]]);
  });

  it('runs the old exits of a changed tree, releases its claims and restarts it', async () => {
    const main = 'root { sequence exit(bark, "old out") { action [claimSpot, 9, "post"] wait } }';
    const world = await labWorld({ trees: { main } });
    world.step(1);
    expect(world.debug.mind('a').claims).toHaveLength(1);

    const edited = await withEdit(world, {
      trees: { main: 'root { wait entry(bark, "new in") }' },
    });
    expect(edited.debug.mind('a').claims).toEqual([]);
    expect(linesOf(edited.step(1))).toEqual(['old out', 'new in']);
  });

  it('moves a guard whose state is gone to one with the same awareness', async () => {
    const chartWith = (wary) => ({
      initial: 'idle',
      states: {
        idle: { tags: ['unaware'], on: { poke: wary } },
        [wary]: { tags: ['curious'], after: { 3000: 'idle' } },
      },
    });
    const world = await labWorld({ chart: chartWith('wary') });
    world.send('a', 'poke');
    world.step(1);
    const edited = await withEdit(world, { chart: chartWith('puzzled') });
    expect(edited.guard('a')).toMatchObject({ state: 'puzzled', awareness: 'curious' });
    edited.step(3.1);
    expect(edited.guard('a').state).toBe('idle');
  });

  it('adds and drops the guards that an edit of the level did', async () => {
    const pack = await labPack({ trees: { main: 'root { wait }' } });
    const levelOf = (ids) => {
      const guards = ids.map((id, x) => ({ id, archetype: 'subject', at: [x, 0] }));
      return buildLevel({ id: 'yard', bounds: [-9, -9, 9, 9], guards }, pack);
    };
    const world = createWorld({ pack, level: levelOf(['a', 'b', 'c']) });
    const edited = meet(world, { pack, level: levelOf(['a', 'b', 'd']) });
    expect(edited.guards().map(({ id }) => id)).toEqual(['a', 'b', 'd']);
  });
});

describe('a save is refused', async () => {
  const world = await labWorld({ trees: { main: 'root { wait [5000] }' } });
  const { pack, level } = world;
  const save = world.save();
  const open = (data) => () => restoreWorld({ pack, level, save, ...data });

  it.each([
    ['when it is something else', { save: { guards: [] } }, /not a Pengawal save/],
    ['when it is still text', { save: JSON.stringify(save) }, /JSON\.parse/],
    ['from a newer version', { save: { ...save, version: 99 } }, /newer/],
    ['with a part missing', { save: { ...save, state: { ...save.state, guards: [] } } }, /damaged/],
    ['with a changed clock', { save: { ...save, leftover: 0.5 } }, /damaged/],
    ['of another level', { level: labLevel(pack, []) }, /another level/],
    ['of a level with another id', { level: { ...labLevel(pack, []), id: 'fort' } }, /"fort"/],
  ])('%s', (_name, data, reason) => {
    expect(open(data)).toThrow(reason);
    expect(open(data)).toThrow(SaveError);
  });

  it('but not when a store has put its keys in another order', () => {
    const reversed = (_key, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
    const stored = JSON.parse(JSON.stringify(save, reversed));
    expect(restoreWorld({ pack, level, save: stored }).save().hash).toBe(save.hash);
  });
});

it('leaves the old pack running when a reload is refused', async () => {
  const world = await labWorld({
    trees: { main: 'root { sequence { wait [1000] action [bark, "old"] } }' },
  });
  const pack = { ...world.pack, archetypes: {} };
  expect(() => world.reload({ pack, level: world.level })).toThrow(/subject/);
  expect(linesOf(world.step(2))).toEqual(['old']);
});

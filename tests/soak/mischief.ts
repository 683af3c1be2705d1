import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Point } from '../../src/geometry/point.ts';
import { GAITS } from '../../src/model/basics.ts';
import type { Level } from '../../src/model/level.ts';
import type { Pack } from '../../src/model/pack.ts';
import { nodesOf } from '../../src/model/tree.ts';
import type { ScriptEntry } from '../../src/model/written/scenario/script.ts';
import type { World } from '../../src/world/api.ts';

export interface Dice {
  between(low: number, high: number): number;
  chance(share: number): boolean;
  pick<Item>(items: readonly Item[]): Item | undefined;
}

export function createDice(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start out alike.
  generator.jump();
  const between = (low: number, high: number): number =>
    low + uniformFloat64(generator) * (high - low);
  return {
    between,
    chance: (share) => between(0, 1) < share,
    pick: (items) => items[Math.floor(between(0, items.length))],
  };
}

/** Mostly near a guard, or little would ever be noticed. It may well be inside a wall. */
function somewhere(world: World, dice: Dice): Point {
  const [x0, y0, x1, y1] = world.level.bounds;
  const guard = dice.chance(0.8) ? dice.pick(world.guards()) : undefined;
  if (!guard) return [dice.between(x0, x1), dice.between(y0, y1), 0];
  const [x, y, z] = guard.at;
  const near = (value: number, low: number, high: number): number =>
    dice.between(Math.max(low, value - 12), Math.min(high, value + 12));
  return [near(x, x0, x1), near(y, y0, y1), z];
}

type Prank = (world: World, dice: Dice) => Omit<ScriptEntry, 'time'> | undefined;

const idOf = (dice: Dice, items: readonly { id: string }[]): string | undefined =>
  dice.pick(items)?.id;

const sound: Prank = (world, dice) => ({
  sound: dice.pick(Object.keys(world.pack.sounds)),
  at: somewhere(world, dice),
});

const walk: Prank = (world, dice) => {
  const intruder = idOf(dice, world.intruders());
  if (!intruder) return { addIntruder: { id: 'hero', at: somewhere(world, dice) } };
  return {
    intruder,
    moveTo: somewhere(world, dice),
    gait: dice.pick(GAITS),
    straight: dice.chance(0.3),
  };
};

const change: Prank = (world, dice) => ({
  intruder: idOf(dice, world.intruders()),
  set: {
    at: dice.chance(0.6) ? somewhere(world, dice) : undefined,
    cover: dice.pick([null, ...Object.keys(world.pack.cover.roles)]),
    hidden: dice.chance(0.15),
  },
});

const comeOrGo: Prank = (world, dice) => {
  const id = dice.chance(0.7) ? 'hero' : 'ally';
  const isHere = world.intruders().some((intruder) => intruder.id === id);
  return isHere ? { removeIntruder: id } : { addIntruder: { id, at: somewhere(world, dice) } };
};

const deed: Prank = (world, dice) => {
  const targets = [...world.guards(), ...world.level.bodies, ...world.level.lights];
  return {
    does: dice.pick(Object.keys(world.pack.deeds)),
    intruder: dice.chance(0.9) ? idOf(dice, world.intruders()) : undefined,
    ...(dice.chance(0.7) ? { target: idOf(dice, targets) } : { at: somewhere(world, dice) }),
  };
};

const facts: Prank = ({ pack, level }, dice) => {
  const [name, rule] = dice.pick(Object.entries(pack.facts)) ?? [];
  const area = dice.chance(0.5) ? idOf(dice, [...level.zones, ...level.regions]) : undefined;
  return name && rule ? { facts: { [name]: dice.pick(rule.values) ?? null }, in: area } : undefined;
};

const spawn: Prank = (world, dice) => {
  if (dice.chance(0.3)) return { removeGuard: idOf(dice, world.guards()) };
  const model = dice.pick(world.level.guards);
  if (!model || world.guards().length > world.level.guards.length + 30) return undefined;
  const { archetype, at, route } = model;
  return { addGuard: { id: `extra-${world.tick}`, archetype, at, route } };
};

const door: Prank = ({ level }, dice) => ({
  door: idOf(dice, level.doors),
  open: dice.chance(0.6),
});
const light: Prank = ({ level }, dice) => ({
  light: idOf(dice, level.lights),
  lit: dice.chance(0.5),
});
const alert: Prank = ({ level }, dice) =>
  dice.chance(0.5) ? { alert: idOf(dice, level.zones) } : { nextPhase: true };

const PRANKS = [
  sound,
  sound,
  walk,
  walk,
  walk,
  change,
  comeOrGo,
  deed,
  deed,
  facts,
  spawn,
  door,
  light,
  alert,
];

/** Something that a game might do to a world. The world may refuse it. */
export function mischief(world: World, dice: Dice): ScriptEntry {
  return { time: world.time, ...dice.pick(PRANKS)?.(world, dice) };
}

/** A designer's edit: none at all, a number, or the shape of a tree. */
export function edited(
  data: { pack: Pack; level: Level },
  dice: Dice,
): { pack: Pack; level: Level } {
  const archetypes = structuredClone(data.pack.archetypes);
  const archetype = archetypes[dice.pick(data.level.guards)?.archetype ?? ''];
  const number = dice.pick(Object.keys(archetype?.numbers ?? {}));
  const tree = dice.pick(Object.values(archetype?.trees ?? {}));
  if (archetype && number && dice.chance(0.5)) {
    archetype.numbers[number] = (archetype.numbers[number] ?? 0) * dice.between(0.8, 1.25);
  }
  if (tree && dice.chance(0.5)) {
    tree.root.children = [{ id: 0, type: 'sequence', children: tree.root.children }];
    for (const [id, node] of nodesOf(tree.root).entries()) node.id = id;
  }
  return { pack: { ...data.pack, archetypes }, level: structuredClone(data.level) };
}

import type { Pack } from '../../model/pack.ts';
import type { Fields } from './entry.ts';
import { plain, spelt } from './names.ts';
import type { Piece } from './piece.ts';
import type { PropertyBag } from './property-bag.ts';

/** With y down the page, as on the map. */
const COMPASS = new Map(
  Object.entries({
    east: 0,
    right: 0,
    south: 90,
    down: 90,
    west: 180,
    left: 180,
    north: 270,
    up: 270,
  }),
);

/** Without the fields that are not set. It is `undefined` if none is. */
export function present(fields: Fields): Fields | undefined {
  const entries = Object.entries(fields).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function facingOf({ bag, rotation, isPath }: Piece): unknown {
  const facing = bag.number('facing', 'direction');
  if (typeof facing === 'string') return COMPASS.get(plain(facing)) ?? facing;
  return facing ?? (isPath || rotation === 0 ? undefined : rotation);
}

export function factsOf(bag: PropertyBag, pack: Pack): Fields | undefined {
  const facts = Object.entries(pack.facts).map(([name, { values }]) => [
    name,
    spelt(bag.take(name, `facts.${name}`), values),
  ]);
  return present(Object.fromEntries(facts));
}

export function barrierOf(bag: PropertyBag): Fields {
  return {
    base: bag.number('base') || undefined,
    height: bag.number('height'),
    blocks: present({
      sight: bag.flag('blocks.sight'),
      sound: bag.flag('blocks.sound'),
      walking: bag.flag('blocks.walking'),
    }),
  };
}

/** An area on a storey holds feet from its floor to just under the next. */
export function heightsOf(bag: PropertyBag): unknown {
  const [base, height] = [bag.number('base') ?? 0, bag.number('height')];
  if (height === undefined) return undefined;
  return typeof base === 'number' && typeof height === 'number'
    ? [base, base + height - 0.01]
    : [base, height];
}

export function archetypeOf(value: unknown, pack: Pack): unknown {
  return spelt(value, Object.keys(pack.archetypes));
}

export function guardFields(bag: PropertyBag, pack: Pack): Fields {
  const archetype = archetypeOf(bag.take('archetype'), pack);
  const known = Object.keys(pack.archetypes[String(archetype)]?.numbers ?? {});
  const numbers = bag
    .unread()
    .filter(({ key }) => key.startsWith('numbers'))
    .map(({ key }) => [spelt(key.slice('numbers'.length), known), bag.number(key)]);
  return {
    wander: bag.number('wander'),
    named: bag.flag('named'),
    traits: bag.list('traits')?.map((trait) => spelt(trait, Object.keys(pack.traits))),
    numbers: present(Object.fromEntries(numbers)),
    cover: spelt(bag.take('cover'), Object.keys(pack.cover.roles)),
  };
}

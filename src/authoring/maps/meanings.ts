import type { Pack } from '../../model/pack.ts';
import { isMap } from '../text/position.ts';
import type { Properties } from './drawing.ts';
import { type Mapping, ROLES, type Role } from './mapping.ts';
import { plain } from './names.ts';
import { PropertyBag } from './property-bag.ts';

/** What a name stands for, with the properties that the name implies. */
export interface Meaning {
  role: Role;
  properties: Properties;
}

/** Besides each role's own name. */
const SYNONYMS: Partial<Record<Role, string[]>> = {
  wall: ['collision', 'collider', 'solid', 'obstacle'],
  route: ['patrol', 'patrolRoute'],
  hidingPlace: ['hidingSpot'],
  body: ['bodies'],
  start: ['playerStart', 'player'],
};

const meaning = (role: Role, properties: object = {}): Meaning => ({
  role,
  properties: toProperties(properties),
});

function toProperties(fields: object): Properties {
  return new Map(
    Object.entries(fields).map(([name, value]) => [
      name,
      isMap(value) ? toProperties(value) : value,
    ]),
  );
}

/** Says what names mean: first by the user's mapping, and otherwise by the pack and by custom. */
export class Meanings {
  /** Once the user names the wall layers, no others are taken for walls. */
  readonly guessesWalls: boolean;
  readonly #mapped = { objects: new Map<string, Meaning>(), layers: new Map<string, Meaning>() };
  readonly #usual = new Map<string, Meaning>();
  readonly #renames: Map<string, string>;

  constructor(mapping: Mapping, pack: Pack) {
    const walls = [mapping.walls ?? []].flat();
    this.guessesWalls = walls.length === 0;
    this.#renames = new Map(
      Object.entries(mapping.properties ?? {}).map(([theirs, ours]) => [plain(theirs), ours]),
    );

    const map = (name: string, meant: Meaning): void => {
      for (const rules of Object.values(this.#mapped)) rules.set(plain(name), meant);
    };
    for (const [name, rule] of Object.entries(mapping.objects ?? {})) {
      const { as, ...properties } = typeof rule === 'string' ? { as: rule } : rule;
      map(name, meaning(as, properties));
    }
    for (const [name, archetype] of Object.entries(mapping.guards ?? {})) {
      map(name, meaning('guard', { archetype }));
    }
    for (const name of walls) this.#mapped.layers.set(plain(name), meaning('wall'));

    const know = (name: string, meant: Meaning): void => {
      for (const form of [name, `${name}s`]) this.#usual.set(plain(form), meant);
    };
    for (const [fact, { values }] of Object.entries(pack.facts)) {
      if (values.includes(true)) know(fact, meaning('region', { [fact]: true }));
    }
    for (const role of ROLES) {
      for (const name of [role, ...(SYNONYMS[role] ?? [])]) know(name, meaning(role));
    }
    for (const kind in pack.devices) know(kind, meaning('device', { kind }));
    for (const archetype in pack.archetypes) know(archetype, meaning('guard', { archetype }));
  }

  mapped(kind: 'objects' | 'layers', names: readonly string[]): Meaning | undefined {
    return names.map((name) => this.#mapped[kind].get(plain(name))).find(Boolean);
  }

  /** A number at the end makes no difference: `Bell 2` is a bell. */
  usual(names: readonly string[]): Meaning | undefined {
    return names
      .map(plain)
      .map((name) => this.#usual.get(name) ?? this.#usual.get(name.replace(/\d{1,9}$/, '')))
      .find(Boolean);
  }

  bag(...sets: Properties[]): PropertyBag {
    return new PropertyBag(sets, this.#renames);
  }
}

export const WALL = meaning('wall');
export const GUARD = meaning('guard');

/** True or false if the properties say whether it is a wall. */
export function solidity(bag: PropertyBag): unknown {
  return bag.flag('collides', 'solid', 'collision', 'wall');
}

import type { PointLike } from '../../geometry/point.ts';
import type { Archetype } from '../../model/archetype.ts';
import { AWARENESSES } from '../../model/basics.ts';
import type { Chart } from '../../model/chart.ts';
import { statesOf } from '../../model/chart.ts';
import type { Level } from '../../model/level.ts';
import { ENGINE_THINGS, type Pack } from '../../model/pack.ts';
import { eventsOf } from '../../model/pack-events.ts';
import { ANY_GUARD, type Kind, namesState } from '../../model/written/scenario/kinds.ts';
import type { ScriptEntry } from '../../model/written/scenario/script.ts';
import { remember } from '../../space/remember.ts';
import type { Faults } from '../text/faults.ts';
import { keyPositionOf, type Position, positionOf, writtenKeys } from '../text/position.ts';
import { either, quote } from '../text/suggest.ts';

export type NameKind =
  | 'anyone'
  | 'archetype'
  | 'body'
  | 'cover'
  | 'deed'
  | 'device'
  | 'door'
  | 'guard'
  | 'intruder'
  | 'light'
  | 'region'
  | 'sound'
  | 'thing'
  | 'trait'
  | 'zone';

const eventsByPack = new WeakMap<Pack, string[]>();
const pathsByChart = new WeakMap<Chart, string[]>();

/** Everything that one scenario may speak of. */
export class ScenarioNames {
  readonly pack: Pack;
  readonly faults: Faults;
  readonly #level: Level;
  readonly #archetypeOf: Map<string, string>;
  readonly #names: Record<NameKind, string[]>;

  constructor(cast: Cast, faults: Faults) {
    const added = cast.script.flatMap(({ addGuard }) => addGuard ?? []);
    const guards = [...cast.level.guards, ...added];
    this.pack = cast.pack;
    this.faults = faults;
    this.#level = cast.level;
    this.#archetypeOf = new Map(guards.map(({ id, archetype }) => [id, archetype]));
    this.#names = listNames(cast, [...this.#archetypeOf.keys()]);
  }

  /** Reports the value of a key, or each item of it, unless it is a name of one of these kinds. */
  check(entry: object, key: string, ...kinds: NameKind[]): void {
    const value: unknown = Reflect.get(entry, key);
    if (typeof value === 'string') this.#checkOne(positionOf(entry, key), value, kinds);
    if (!Array.isArray(value)) return;
    for (const [index, item] of value.entries()) {
      if (typeof item === 'string') this.#checkOne(positionOf(value, index), item, kinds);
    }
  }

  checkKeys(map: object | undefined, kind: string, names: Iterable<string>): void {
    if (!map) return;
    const all = new Set(names);
    for (const key of Object.keys(map)) this.faults.known(keyPositionOf(map, key), kind, key, all);
  }

  /** The world allows a place outside the level, so it is an error only if someone must walk there. */
  checkPlace(entry: object, key: string, severity: 'warn' | 'error' = 'warn'): void {
    const at: PointLike | undefined = Reflect.get(entry, key);
    const [x0, y0, x1, y1] = this.#level.bounds;
    if (!at || (at[0] >= x0 && at[0] <= x1 && at[1] >= y0 && at[1] <= y1)) return;
    this.faults[severity](
      positionOf(entry, key),
      `[${at.join(', ')}] is outside the level's bounds.`,
    );
  }

  get events(): string[] {
    return remember(eventsByPack, this.pack, () => eventsOf(this.pack));
  }

  of(kind: NameKind): string[] {
    return this.#names[kind];
  }

  /** His archetype, or all that he might have if he is not known yet. */
  archetypesOf(guard: string | undefined, archetype?: string): Archetype[] {
    const known = this.pack.archetypes[archetype ?? this.#archetypeOf.get(guard ?? '') ?? ''];
    return known ? [known] : Object.values(this.pack.archetypes);
  }

  checkState(entry: object, key: string, archetypes: Archetype[]): void {
    const name: unknown = Reflect.get(entry, key);
    if (typeof name !== 'string') return;
    const paths = archetypes.flatMap(({ chart }) =>
      remember(pathsByChart, chart, () => pathsOf(chart)),
    );
    if (name.split(' + ').every((part) => paths.some((path) => namesState(part, path)))) return;
    const keys = paths.flatMap((path) => path.split('.'));
    this.faults.known(positionOf(entry, key), 'state', name, [...AWARENESSES, ...paths, ...keys]);
  }

  #checkOne(at: Position, name: string, kinds: NameKind[]): void {
    if (kinds.includes('guard') && this.#isFromPost(name)) return;
    const names = kinds.flatMap((kind) => this.#names[kind]);
    const what = kinds.filter((kind) => kind !== 'anyone').join(' or ');
    if (!names.includes(name)) this.faults.known(at, what, name, names);
  }

  /** Reinforcements are numbered after their post. The judge fails one who never comes. */
  #isFromPost(name: string): boolean {
    return this.#level.posts.some(({ id }) => id === /^(.*)-\d+$/.exec(name)?.[1]);
  }
}

interface Cast {
  pack: Pack;
  level: Level;
  intruders: readonly { id: string }[];
  script: readonly ScriptEntry[];
}

function pathsOf({ root }: Chart): string[] {
  const states = statesOf(root).slice(1);
  return states.filter(({ type }) => type !== 'history').map(({ path }) => path);
}

function idsOf(items: readonly { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

function listNames(
  { pack, level, intruders, script }: Cast,
  guards: string[],
): Record<NameKind, string[]> {
  const latecomers = script.flatMap(({ addIntruder }) => addIntruder ?? []);
  return {
    anyone: [ANY_GUARD],
    archetype: Object.keys(pack.archetypes),
    body: idsOf(level.bodies),
    cover: Object.keys(pack.cover.roles),
    deed: Object.keys(pack.deeds),
    device: idsOf(level.devices),
    door: idsOf(level.doors),
    guard: guards,
    intruder: idsOf([...intruders, ...latecomers]),
    light: idsOf(level.lights),
    region: idsOf(level.regions),
    sound: Object.keys(pack.sounds),
    thing: Object.keys({ ...pack.things, ...ENGINE_THINGS }),
    trait: Object.keys(pack.traits),
    zone: [...idsOf(level.zones), 'level'],
  };
}

export interface KindOptions<Entry> {
  kinds: readonly Kind<Entry>[];
  /** Keys that an entry of any kind may have. */
  always: readonly string[];
  /** Values that it has from the list that holds it. */
  inherits?: Partial<Entry>;
}

/** Finds an entry's kind, and reports keys that it lacks or that would be ignored. */
export function checkKind<Entry extends object>(
  entry: Entry,
  { kinds, always, inherits }: KindOptions<Entry>,
  faults: Faults,
): Kind<Entry> | undefined {
  const keys = writtenKeys(entry);
  const has = (key: keyof Entry & string): boolean => keys.includes(key) || !!inherits?.[key];
  const kind = kinds.find(({ key }) => keys.includes(key));
  if (!kind) {
    const hint = `Give one of ${either(kinds.map(({ key }) => key))}.`;
    if (!faults.isDamaged(positionOf(entry).file)) {
      faults.error(positionOf(entry), 'This entry does not say what it is about.', hint);
    }
    return undefined;
  }
  const { key: name, needs = [], needsOne = [], may = [] } = kind;
  const lacks = needs.filter((key) => !has(key)).map((key) => [key]);
  if (needsOne.length > 0 && !needsOne.some(has)) lacks.push([...needsOne]);
  for (const choices of lacks) {
    faults.error(
      positionOf(entry),
      `An entry with ${quote(name)} needs ${either(choices.map(quote))}.`,
    );
  }
  const allowed = new Set<string>([name, ...needs, ...needsOne, ...may, ...always]);
  for (const key of keys.filter((each) => !allowed.has(each))) {
    const isVerb =
      kinds.some((other) => other.key === key) && key !== 'intruder' && key !== 'guard';
    faults.error(
      keyPositionOf(entry, key),
      `${quote(key)} does not go with ${quote(name)}.`,
      isVerb ? 'Give each an entry of its own.' : `It takes ${either([...allowed].slice(1))}.`,
    );
  }
  return kind;
}

import type { PointLike } from '../../geometry/point.ts';
import { type Archetype, type Trait, withTrait } from '../archetype.ts';
import { isReference } from '../basics.ts';
import type { Pack } from '../pack.ts';
import { toList } from './conveniences.ts';
import { checkFacts, checkMatch, checkName, type Reporter, type Spot } from './fact-rules.ts';
import type { WrittenGuard, WrittenLevel, WrittenReinforcement, WrittenRoute } from './level.ts';
import type { OneOrMany } from './parts.ts';
import { toWaypoint } from './to-level.ts';

export const LEVEL_LIMITS = {
  /** Metres along either side of the bounds. */
  side: 20_000,
  /** Metres from the origin. */
  coordinate: 1_000_000,
  guards: 10_000,
  walls: 50_000,
  /** Of each other kind of thing. */
  others: 5000,
} as const;

/** Ids must differ within each group, since one name in a script could mean any of them. */
const NAMESPACES = [
  ['zones', 'regions'],
  ['guards', 'bodies', 'lights'],
  ['devices'],
  ['posts'],
  ['doors'],
  ['floors'],
  ['stairs'],
  ['exits'],
  ['hidingPlaces'],
  ['shifts'],
] as const;

/** Every rule of a level that needs no more than its own words and the pack's names. */
export function checkLevel(level: WrittenLevel, pack: Pack, report: Reporter): void {
  checkSize(level, report);
  if (!isWithinLimits(level)) return;
  checkIds(level, report);
  const areas = [...(level.zones ?? []), ...(level.regions ?? [])];
  for (const { facts } of [level, ...areas]) checkFacts(facts, pack.facts, report);
  for (const shape of [...areas, ...(level.walls ?? []), ...(level.floors ?? [])]) {
    if (!shape.rect === !shape.points) {
      report.fault({ in: shape, key: 'rect' }, 'Give either "rect" or "points".');
    }
  }
  for (const area of areas) {
    if (area.heights && area.heights[0] > area.heights[1]) {
      report.fault({ in: area, key: 'heights' }, 'The lower height comes first.');
    }
  }
  for (const device of level.devices ?? []) {
    checkName({ in: device, key: 'kind' }, 'kind of device', device.kind, pack.devices, report);
  }
  for (const post of level.posts ?? []) {
    for (const party of toList(post.sends)) checkRecruit(party, pack, report);
  }
  checkGuards(level, pack, report);
  const [x0, y0, x1, y1] = level.bounds;
  for (const { spot, point, what } of standingPlaces(level)) {
    if (point[0] >= x0 && point[0] <= x1 && point[1] >= y0 && point[1] <= y1) continue;
    report.fault(
      spot,
      `${what} is outside the level's bounds.`,
      `They are [${level.bounds.join(', ')}].`,
    );
  }
}

/** Whether it is safe to spend work on a level. */
export function isWithinLimits(level: WrittenLevel): boolean {
  let isWithin = true;
  const note = (): void => {
    isWithin = false;
  };
  checkSize(level, { fault: note, unknown: note });
  return isWithin;
}

function checkSize(level: WrittenLevel, report: Reporter): void {
  const faults: [keyof WrittenLevel, string][] = [];
  const [x0, y0, x1, y1] = level.bounds;
  if (!(x1 > x0 && y1 > y0)) {
    faults.push(['bounds', 'The bounds must be [x0, y0, x1, y1], with the lower corner first.']);
  } else if (Math.max(x1 - x0, y1 - y0) > LEVEL_LIMITS.side) {
    faults.push(['bounds', `The level is wider than the limit of ${LEVEL_LIMITS.side} m.`]);
  }
  for (const key of ['walls', ...NAMESPACES.flat()] as const) {
    const limit = key === 'walls' || key === 'guards' ? LEVEL_LIMITS[key] : LEVEL_LIMITS.others;
    if ((level[key]?.length ?? 0) > limit) {
      faults.push([key, `There are more ${key} than the limit of ${limit}.`]);
    }
  }
  for (const [key, message] of faults) report.fault({ in: level, key }, message);
  checkFigures(level, report);
}

function checkFigures(data: object, report: Reporter): void {
  for (const [key, value] of Object.entries(data)) {
    if (typeof value === 'object' && value !== null) checkFigures(value, report);
    else if (typeof value === 'number' && !(Math.abs(value) <= LEVEL_LIMITS.coordinate)) {
      report.fault(
        { in: data, key },
        `${value} is not within the limit of ±${LEVEL_LIMITS.coordinate}.`,
      );
    }
  }
}

function checkIds(level: WrittenLevel, report: Reporter): void {
  for (const keys of NAMESPACES) {
    const taken = new Map<string, string>();
    for (const key of keys) {
      for (const item of level[key] ?? []) {
        if (item.id === undefined) continue;
        const holder = taken.get(item.id);
        if (holder) {
          report.fault(
            { in: item, key: 'id' },
            `Duplicate id "${item.id}": one of the ${holder} already has it.`,
          );
        }
        taken.set(item.id, key);
      }
    }
  }
}

function checkGuards(
  { guards = [], shifts = [] }: WrittenLevel,
  pack: Pack,
  report: Reporter,
): void {
  const byId = Object.fromEntries(guards.map((guard) => [guard.id, guard]));
  const shiftIds = shifts.map(({ id }) => id);
  const partners = new Map<string, string>();
  for (const guard of guards) {
    const archetype = checkRecruit(guard, pack, report);
    for (const name of Object.keys(guard.numbers ?? {})) {
      const spot = { in: guard.numbers ?? {}, key: name, isKey: true };
      if (archetype) checkName(spot, 'number', name, archetype.numbers, report);
    }
    checkMatch(guard.when, 'ground', pack.facts, report, shiftIds);
    for (const { when } of guard.routes ?? []) {
      checkMatch(when, 'guard', pack.facts, report, shiftIds);
    }
    if (guard.cover !== undefined) {
      checkName({ in: guard, key: 'cover' }, 'cover', guard.cover, pack.cover.roles, report);
    }
    for (const [spot, id] of namesIn(guard, 'checksOn')) checkName(spot, 'guard', id, byId, report);

    const { id, partner } = guard;
    const spot = { in: guard, key: 'partner' };
    if (partner === undefined || !checkName(spot, 'partner', partner, byId, report)) continue;
    if (partner === id) report.fault(spot, 'A guard cannot be his own partner.');
    for (const [one, other] of [
      [id, partner],
      [partner, id],
    ] as const) {
      const held = partners.get(one) ?? other;
      if (held !== other) report.fault(spot, `"${one}" is already the partner of "${held}".`);
      partners.set(one, held);
    }
  }
}

/** Gives his archetype with his traits, if the pack has it. */
export function checkRecruit(
  recruit: WrittenGuard | WrittenReinforcement,
  pack: Pack,
  report: Reporter,
): Archetype | undefined {
  const isKnown = checkName(
    { in: recruit, key: 'archetype' },
    'archetype',
    recruit.archetype,
    pack.archetypes,
    report,
  );
  const traits = namesIn(recruit, 'traits').flatMap(([spot, name]) =>
    checkName(spot, 'trait', name, pack.traits, report)
      ? [{ spot, name, trait: pack.traits[name] as Trait }]
      : [],
  );
  if (!isKnown) return undefined;
  const archetype = traits.reduce(
    (base, { trait }) => withTrait(base, trait),
    pack.archetypes[recruit.archetype] as Archetype,
  );
  for (const { spot, name, trait } of traits) {
    const missing = numbersUsedBy(trait).find(
      (number) => !Object.hasOwn(archetype.numbers, number),
    );
    if (missing) {
      report.fault(
        spot,
        `The trait "${name}" needs the number "${missing}", which "${archetype.id}" lacks.`,
      );
    }
  }
  return archetype;
}

function numbersUsedBy(value: unknown): string[] {
  if (isReference(value)) return [value.$];
  return typeof value === 'object' && value !== null
    ? Object.values(value).flatMap(numbersUsedBy)
    : [];
}

function namesIn<Key extends string>(
  holder: { [_ in Key]?: OneOrMany<string> },
  key: Key,
): [Spot, string][] {
  const written = holder[key];
  return toList<string>(written).map((name, index) => [
    Array.isArray(written) ? { in: written, key: index } : { in: holder, key },
    name,
  ]);
}

export interface StandingPlace {
  spot: Spot;
  point: PointLike;
  /** How a message speaks of it. */
  what: string;
  /** Who walks there, and from where. */
  walker: WrittenGuard | WrittenReinforcement;
  from: PointLike;
}

/** Each guard's post, and each point of each route. */
export function* standingPlaces({
  guards = [],
  posts = [],
}: WrittenLevel): Generator<StandingPlace> {
  function* along(
    route: WrittenRoute | undefined,
    owner: string,
    walker: StandingPlace['walker'],
    from: PointLike,
  ): Generator<StandingPlace> {
    for (const [index, stop] of (route ?? []).entries()) {
      const point = toWaypoint(stop).at;
      yield {
        spot: { in: route ?? [], key: index },
        point,
        what: `This route point of "${owner}"`,
        walker,
        from,
      };
    }
  }
  for (const guard of guards) {
    yield {
      spot: { in: guard, key: 'at' },
      point: guard.at,
      what: `The guard "${guard.id}"`,
      walker: guard,
      from: guard.at,
    };
    for (const { route } of [guard, ...(guard.routes ?? [])]) {
      yield* along(route, guard.id, guard, guard.at);
    }
  }
  for (const post of posts) {
    for (const party of toList(post.sends)) yield* along(party.route, post.id, party, post.at);
  }
}

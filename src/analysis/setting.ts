import { createWorld } from '../index.ts';
import type { Expect } from '../model/expect.ts';
import type { Facts } from '../model/facts.ts';
import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { World } from '../world/api.ts';
import { checkData } from '../world/options.ts';
import type { Supervision } from './work.ts';

export interface LevelOptions extends Supervision {
  pack: Pack;
  level: Level;
  /** Default 1. */
  seed?: number;
  /** They hold everywhere from the start, whatever the level, its zones and its regions say. */
  facts?: Facts;
}

/** A level under the chosen facts. */
export interface Setting {
  pack: Pack;
  level: Level;
  seed: number;
}

/** The longest that any analysis watches a level for, in seconds. */
export const LONGEST_WATCH = 3600;

const COMMON_FIELDS = ['pack', 'level', 'seed', 'facts', 'signal', 'onProgress'];

export function settingOf(options: LevelOptions, ownFields: string[], expect: Expect): Setting {
  expect.fields(options, 'The options', [...COMMON_FIELDS, ...ownFields]);
  checkData(options, expect);
  const { pack, level, seed = 1, facts = {} } = options;
  expect.facts(facts, pack);
  return { pack, level: withFacts(level, facts), seed: expect.number(seed, 'seed') };
}

interface HasFacts {
  facts?: Facts;
}

/** A level, compiled or as written, in which these facts hold everywhere. */
export function withFacts<
  Some extends HasFacts & { zones?: readonly HasFacts[]; regions?: readonly HasFacts[] },
>(level: Some, facts: Facts): Some {
  if (Object.keys(facts).length === 0) return level;
  const yielding = (area: HasFacts): HasFacts => {
    if (!area.facts) return area;
    const own = Object.entries(area.facts);
    const changed = own.map(([name, value]) => [name, name in facts ? facts[name] : value]);
    return { ...area, facts: Object.fromEntries(changed) };
  };
  return {
    ...level,
    facts: { ...level.facts, ...facts },
    zones: level.zones?.map(yielding),
    regions: level.regions?.map(yielding),
  };
}

export function worldOf({ pack, level, seed }: Setting): World {
  return createWorld({ pack, level, seed });
}

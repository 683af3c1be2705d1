import { Faults } from '../../authoring/text/faults.ts';
import { startOf } from '../../authoring/text/position.ts';
import { createWorld } from '../../index.ts';
import type { Pack } from '../../model/pack.ts';
import { buildLevel } from '../../world/build-level.ts';

const DISTANCE = 4;
const SECONDS = 10;

/** The awarenesses that a guard goes through when an intruder stands in front of him. */
function reactionOf(pack: Pack, archetype: string): string[] {
  const level = buildLevel(
    { bounds: [-20, -15, 20, 15], guards: [{ id: 'gate', archetype, at: [0, 0] }] },
    pack,
  );
  const world = createWorld({ pack, level, seed: 1 });
  world.addIntruder({ id: 'hero', at: [DISTANCE, 0] });
  const seen = new Set(world.guards().map(({ awareness }) => awareness));
  for (let second = 0; second < SECONDS; second++) {
    for (const event of world.step(1)) if (event.type === 'transition') seen.add(event.awareness);
  }
  return [...seen];
}

/**
 * What the templates need to know of a pack. Its first test must pass whatever the pack does, so
 * it is written for the archetype who reacts most to a sighting, and for what he is seen to do.
 */
export function firstSighting(pack: Pack, folder: string): Record<string, string> {
  const [best] = Object.values(pack.archetypes)
    .filter(({ when }) => when === undefined)
    .map(({ id }) => ({ id, reaction: reactionOf(pack, id) }))
    .sort((a, b) => b.reaction.length - a.reaction.length);
  const faults = new Faults();
  if (!best) faults.error(startOf(folder), 'This pack has no archetype to start from.');
  const { id, reaction } = faults.orThrow(best);
  const [calm = '', roused] = reaction;
  return {
    archetype: JSON.stringify(id).replace(/^"([a-z][\w-]*)"$/, '$1'),
    archetypeInCode: `'${id.replace(/['\\]/g, '\\$&')}'`,
    distance: String(DISTANCE),
    seconds: String(SECONDS),
    calm,
    expectation: roused ? `becomes: ${roused}` : `is: ${calm}`,
    assertion: roused ? `toHaveBecome('${roused}')` : `toBeIn('${calm}')`,
  };
}

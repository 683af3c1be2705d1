import { onEdit } from 'virtual:pengawal';
import { createWorld } from 'pengawal';
import pack from 'pengawal/behaviours/malacca/pack.yaml';
import { attach } from 'pengawal/inspect';
import level from './yard.level.yaml';

const world = createWorld({ pack, level, units: { perMetre: 32 } });
world.on('transition', ({ awareness }) => awareness satisfies string);
attach(world);
onEdit(() => world.reload({ pack, level }));

export function mistakes(): void {
  // @ts-expect-error There is no such event.
  world.on('transitions', () => {});
  // @ts-expect-error A sound has no awareness.
  world.on('sound', ({ awareness }) => awareness);
  // @ts-expect-error There is no such gait.
  world.addIntruder({ id: 'hero', at: [0, 0], gait: 'hop' });
  // @ts-expect-error A level is not a pack.
  createWorld({ pack: level, level });
}

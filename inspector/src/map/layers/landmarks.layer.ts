import { Bell, DoorOpen, EyeOff, Flag, type IconNode, Tent } from 'lucide';
import type { Landmark, Level } from '../../../../src/model/level.ts';
import { faded } from '../../ui/theme.ts';
import { drawBadge, NAMING_SCALE } from '../marks.ts';
import type { Layer } from './registry.ts';

const KINDS: { words: string; icon: IconNode; of(level: Level): Landmark[] }[] = [
  { words: 'hiding place', icon: EyeOff, of: (level) => level.hidingPlaces },
  { words: 'exit', icon: DoorOpen, of: (level) => level.exits },
  { words: 'post', icon: Tent, of: (level) => level.posts },
  { words: 'device', icon: Bell, of: (level) => level.devices },
  { words: 'goal', icon: Flag, of: ({ goal }) => (goal ? [{ id: 'goal', at: goal }] : []) },
];

export default {
  id: 'landmarks',
  title: 'Landmarks',
  order: 50,
  legend: ({ level, palette }) =>
    KINDS.filter((kind) => kind.of(level).length > 0).map(({ words, icon }) => ({
      words,
      colour: palette.muted,
      mark: icon,
    })),
  draw(pen, { level, palette }): void {
    for (const { at, radius } of level.hidingPlaces) {
      pen.circle(at, radius, { fill: faded(palette.wall, 0.15) });
    }
    for (const [priority, { icon, of }] of KINDS.entries()) {
      for (const { id, at } of of(level)) {
        drawBadge(pen, at, icon, icon === Bell ? palette.word : palette.muted, palette);
        if (pen.scale >= NAMING_SCALE) pen.label(id, at, { below: 17, size: 10, priority });
      }
    }
  },
} satisfies Layer;

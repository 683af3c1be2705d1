import type { IconNode } from 'lucide';
import type { Frame } from '../../../../src/inspect/frame.ts';
import type { WorldEvent } from '../../../../src/model/events.ts';
import type { Level } from '../../../../src/model/level.ts';
import type { Pack } from '../../../../src/model/pack.ts';
import type { GuardView } from '../../../../src/model/views.ts';
import type { Palette } from '../../ui/theme.ts';
import type { Pen } from '../pen.ts';

/** All that a layer may draw from. It is also redrawn when any signal that it reads changes. */
export interface Scene {
  pack: Pack;
  level: Level;
  frame: Frame;
  palette: Palette;
  guards: ReadonlyMap<string, GuardView>;
  chosenGuard?: string;
  chosenIntruder?: string;
  /** The events of the last so many seconds, each with its age in seconds. */
  recent(seconds: number): { event: WorldEvent; age: number }[];
  /** Whether a height belongs to the floor on show. */
  isOnFloor(z: number): boolean;
}

export interface LegendEntry {
  words: string;
  colour: string;
  mark: 'area' | 'line' | 'dashes' | 'dot' | 'ring' | IconNode;
}

/** The default export of a `*.layer.ts` file in this folder. Nothing else need name it. */
export interface Layer {
  id: string;
  /** Its name in the list of layers. One without a name cannot be switched off. */
  title?: string;
  /** Higher ones are drawn over lower ones. The ground is 0, walls are 40 and guards are 90. */
  order: number;
  legend?(scene: Scene): LegendEntry[];
  draw(pen: Pen, scene: Scene): void;
}

const files = import.meta.glob<Layer>('./*.layer.ts', { eager: true, import: 'default' });

export const LAYERS = Object.values(files).sort((a, b) => a.order - b.order);

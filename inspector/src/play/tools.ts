import { signal } from '@preact/signals';
import { byDistance, distance, type Point } from '../../../src/geometry/point.ts';
import type { Frame } from '../../../src/inspect/frame.ts';
import type { Level } from '../../../src/model/level.ts';
import type { DeedRule } from '../../../src/model/pack.ts';
import { apply } from '../clock.ts';
import { chosenIntruder, intruder, playing, session } from '../state.ts';
import { notify } from '../ui/notices.ts';
import { course } from './steering.ts';

export interface Click {
  at: Point;
  /** Metres within which something counts as clicked on. */
  reach: number;
  frame: Frame;
  level: Level;
}

/** What the next click on the map does, in place of choosing a guard. */
export interface Tool {
  id: string;
  /** Finishes the sentence "Click…". */
  prompt: string;
  /** A sound whose reach is shown under the pointer. */
  previews?: string;
  /** Returns `false` if the click missed, and the tool then stays in hand. */
  use(click: Click): boolean | undefined;
}

export const tool = signal<Tool | undefined>(undefined);

export function clicked<Item extends { at: Point }>(items: Item[], click: Click): Item | undefined {
  const [nearest] = byDistance(items, click.at);
  return nearest && distance(nearest.at, click.at) <= click.reach ? nearest : undefined;
}

export const walkTool: Tool = {
  id: 'walk',
  prompt: 'where he should walk',
  use({ at }: Click): undefined {
    const path = intruder.value && session.value?.world?.findPath(intruder.value.at, at);
    if (!path) notify({ text: 'There is no way to walk there.' });
    course.value = path ?? [];
    if (path) playing.value = true;
  },
};

export const jumpTool: Tool = {
  id: 'jump',
  prompt: 'where to put him, without a sound',
  use({ at }: Click): undefined {
    course.value = [];
    apply({
      type: 'update-intruder',
      intruder: intruder.value?.id ?? '',
      change: { at, jump: true },
    });
  },
};

export const addIntruderTool: Tool = {
  id: 'add-intruder',
  prompt: 'where the new intruder stands',
  use({ at, frame }: Click): undefined {
    let id = 'hero';
    for (let count = 2; frame.intruders.some((other) => other.id === id); count++)
      id = `hero-${count}`;
    apply({ type: 'add-intruder', intruder: { id, at } });
    chosenIntruder.value = id;
  },
};

export const switchTool: Tool = {
  id: 'switch',
  prompt: 'a door or a light',
  use(click: Click): boolean {
    const doors = click.level.doors.map(({ id, base, points: [a, b] }) => ({
      at: [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, base] as Point,
      input: { type: 'door', door: id, open: !click.frame.openDoors.includes(id) } as const,
    }));
    const lights = click.frame.lights.map(({ id, at, lit }) => ({
      at,
      input: { type: 'light', light: id, lit: !lit } as const,
    }));
    const found = clicked([...doors, ...lights], click);
    if (found) apply(found.input);
    return found !== undefined;
  },
};

export function soundTool(sound: string): Tool {
  return {
    id: `sound ${sound}`,
    prompt: `where the ${sound} is heard from`,
    previews: sound,
    use: ({ at }) => void apply({ type: 'sound', sound, at }),
  };
}

function targetsOf({ effect }: DeedRule, frame: Frame): { id: string; at: Point }[] {
  if (effect === 'douse') return frame.lights;
  return effect === 'haul' || effect === 'conceal'
    ? [...frame.things, ...frame.guards]
    : frame.guards;
}

/** `undefined` for a deed that is aimed at nothing. */
export function deedTool(deed: string, rule: DeedRule): Tool | undefined {
  const hidesOwnLoad = rule.effect === 'conceal' && intruder.value?.hauling;
  const takesTarget = rule.inflicts || (rule.effect && rule.effect !== 'drop' && !hidesOwnLoad);
  const takesPlace = rule.impact || rule.leaves || rule.flies;
  if (!takesTarget && !takesPlace) return undefined;
  return {
    id: `deed ${deed}`,
    prompt: takesTarget ? `the target of ${deed}` : `where ${deed} lands`,
    previews: rule.impact,
    use(click: Click): boolean {
      const target = takesTarget ? clicked(targetsOf(rule, click.frame), click)?.id : undefined;
      if (!target && !takesPlace) return false;
      const aim = target ? { target } : { at: click.at };
      apply({ type: 'deed', deed, intruder: intruder.value?.id, ...aim });
      return true;
    },
  };
}

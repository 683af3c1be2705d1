import { computed, signal } from '@preact/signals';
import type { Point } from '../../../src/geometry/point.ts';
import { toTicks } from '../../../src/model/time.ts';
import { chosenGuard, currentSession, intruder, liveFrame } from '../state.ts';
import { remembered } from '../ui/remembered.ts';
import { palette } from '../ui/theme.ts';
import type { Scene } from './layers/registry.ts';

/** Metres above or below a floor that still count as on it. */
const FLOOR_REACH = 1.25;

/** Where the pointer is in the level, on the floor on show. */
export const pointer = signal<Point | undefined>(undefined);

export const hiddenLayers = remembered<Record<string, boolean>>('hiddenLayers', {});

export const scene = computed<Scene | undefined>(() => {
  const [session, frame] = [currentSession(), liveFrame.value];
  if (!session || !frame) return undefined;
  return {
    frame,
    pack: session.pack,
    level: session.level,
    palette: palette.value,
    guards: new Map(frame.guards.map((guard) => [guard.id, guard])),
    chosenGuard: chosenGuard.value?.id,
    chosenIntruder: intruder.value?.id,
    recent: (seconds) =>
      session.journal
        .between(frame.tick - toTicks(seconds), frame.tick)
        .map((event) => ({ event, age: frame.time - event.time })),
    isOnFloor: (z) => Math.abs(z - frame.height) <= FLOOR_REACH,
  };
});

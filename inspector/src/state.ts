import { batch, computed, effect, signal } from '@preact/signals';
import { byDistance } from '../../src/geometry/point.ts';
import type { Frame } from '../../src/inspect/frame.ts';
import type { EventOf, WorldEvent } from '../../src/model/events.ts';
import { viewRect } from './map/camera.ts';
import type { Session } from './session/session.ts';
import { notifyOfFault } from './ui/notices.ts';

/** While time runs, words and diagrams are redrawn this seldom. The map is drawn every frame. */
const MILLISECONDS_PER_REDRAW = 80;

export const session = signal<Session | undefined>(undefined);
export const playing = signal(false);

/** Goes up whenever the session has moved on or been changed. */
const revision = signal(0);

export function sessionChanged(): void {
  revision.value = revision.peek() + 1;
}

/** Reads the session, and makes the reader follow its every change. */
export function currentSession(): Session | undefined {
  void revision.value;
  return session.value;
}

export const pack = computed(() => currentSession()?.pack);
export const level = computed(() => currentSession()?.level);

/** `byHand` stays put. Any other choice gives way to a guard who is more roused. */
export const chosenGuard = signal<{ id: string; byHand: boolean } | undefined>(undefined);
export const chosenIntruder = signal<string | undefined>(undefined);
/** The event that the Why panel explains, in place of the guard's last transition. */
export const chosenEvent = signal<WorldEvent | undefined>(undefined);
/** The height of the floor on show. Left out, it is the intruder's. */
export const chosenFloor = signal<number | undefined>(undefined);

export function chooseGuard(id: string): void {
  batch(() => {
    chosenGuard.value = { id, byHand: true };
    chosenEvent.value = undefined;
  });
}

/** The world as the map shows it. */
export const liveFrame = computed<Frame | undefined>(() => {
  try {
    return currentSession()?.frame({
      guard: chosenGuard.value?.id,
      intruder: chosenIntruder.value,
      height: chosenFloor.value,
      view: viewRect.value,
    });
  } catch (error) {
    queueMicrotask(() => notifyOfFault(error));
    return undefined;
  }
});

/** The world as the panels show it. */
export const frame = signal<Frame | undefined>(undefined);

let redrawnAt = 0;
effect(() => {
  const next = liveFrame.value;
  const isDue = performance.now() - redrawnAt >= MILLISECONDS_PER_REDRAW;
  // A game may stop sending at any frame, so none of its frames is held back.
  const canWait = playing.value && session.value?.world;
  if (canWait && !isDue && next?.focus?.guard === frame.peek()?.focus?.guard) return;
  redrawnAt = performance.now();
  frame.value = next;
});

export const guard = computed(() =>
  frame.value?.guards.find(({ id }) => id === chosenGuard.value?.id),
);
export const archetype = computed(() => pack.value?.archetypes[guard.value?.archetype ?? '']);

/** The inside of the chosen guard's head. A game's past holds it only for whoever was chosen then. */
export const focus = computed(() => {
  const held = frame.value?.focus;
  return held?.guard === guard.value?.id ? held : undefined;
});

export const intruder = computed(() => {
  const intruders = frame.value?.intruders ?? [];
  return intruders.find(({ id }) => id === chosenIntruder.value) ?? intruders[0];
});

/** The latest traces of the chosen guard's mind, oldest first. */
export const traces = computed(() => {
  const time = frame.value?.time ?? 0;
  const all = session.value?.recollection.of(guard.value?.id ?? '') ?? [];
  return all.filter((trace) => trace.time <= time);
});

/** Starts with the guard nearest to the intruder, so that no panel is empty. */
export function chooseFirstGuard(): void {
  const { guards = [], intruders = [] } = liveFrame.peek() ?? {};
  const [nearest] = intruders[0] ? byDistance(guards, intruders[0].at) : guards;
  if (nearest && !chosenGuard.peek()) chosenGuard.value = { id: nearest.id, byHand: false };
}

/** The chosen guard's transitions so far. */
export const transitions = computed(() => {
  const events = session.value?.journal.between(-1, frame.value?.tick ?? 0) ?? [];
  const id = guard.value?.id;
  return events.filter(
    (event) => event.type === 'transition' && event.guard === id,
  ) as EventOf<'transition'>[];
});

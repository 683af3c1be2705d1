import { batch, effect, signal } from '@preact/signals';
import { AWARENESSES, type Awareness } from '../../src/model/basics.ts';
import type { WorldEvent } from '../../src/model/events.ts';
import type { Input } from '../../src/model/inputs.ts';
import { TICKS_PER_SECOND } from '../../src/model/time.ts';
import { course, steer } from './play/steering.ts';
import { findHit, type Hit } from './session/breakpoints.ts';
import { tickOf } from './session/journal.ts';
import { Run } from './session/run.ts';
import type { Happenings, Session } from './session/session.ts';
import {
  chooseGuard,
  chosenEvent,
  chosenGuard,
  playing,
  session,
  sessionChanged,
} from './state.ts';
import { notify, notifyOfFault } from './ui/notices.ts';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

/** A world that cannot keep up runs slower, so that the page still answers. */
const MILLISECONDS_OF_WORK = 25;
/** Time spent in a hidden tab is not made up for. */
const LONGEST_FRAME_SECONDS = 0.25;

export const speed = signal(1);
/** The breakpoint that stopped time. */
export const hit = signal<Hit | undefined>(undefined);

/** Changes the session. A refusal becomes a notice. */
function attempt(change: (current: Session) => void): void {
  const current = session.peek();
  if (!current) return;
  batch(() => {
    try {
      change(current);
    } catch (error) {
      playing.value = false;
      notifyOfFault(error);
    }
    sessionChanged();
  });
}

function rankOf(awareness: Awareness | undefined): number {
  return !awareness || awareness === 'none' ? -1 : AWARENESSES.indexOf(awareness);
}

/** Stops at breakpoints, reports errors, and turns to a guard who stirs while ours is calm. */
export function heed(happenings: Happenings): void {
  for (const event of happenings.events) {
    if (event.type === 'error') notify({ text: event.message, fault: true });
    const chosen = chosenGuard.peek();
    if (event.type !== 'transition' || chosen?.byHand || rankOf(event.awareness) < 1) continue;
    const stays = session.peek()?.journal.lanes.get(chosen?.id ?? '');
    const stay = stays?.findLast(({ tick }) => tick <= (session.peek()?.tick ?? 0));
    if (rankOf(stay?.awareness) < 1) chosenGuard.value = { id: event.guard, byHand: false };
  }
  const found = findHit(happenings, session.peek()?.pack);
  if (!found) return;
  hit.value = found;
  playing.value = false;
  chooseGuard(found.guard);
}

function tick(current: Session): void {
  const run = current instanceof Run ? current : undefined;
  const wasDone = run?.done;
  if (run) steer(run);
  heed(current.step());
  if (!run?.done || wasDone) return;
  playing.value = false;
  notify({ text: 'That is the end. Rewind, or play on from here.' });
}

export function togglePlaying(): void {
  playing.value = !playing.value;
}

export function stepOnce(): void {
  playing.value = false;
  hit.value = undefined;
  attempt(tick);
}

/** Plays as fast as it can up to a tick, or to a breakpoint. */
export function runTo(goal: number): void {
  attempt((current) => {
    while (current.tick < goal && !hit.peek()) heed(current.step());
  });
}

export function seek(to: number): void {
  hit.value = undefined;
  chosenEvent.value = undefined;
  course.value = [];
  attempt((current) => current.seek(to));
}

export function seekBy(ticks: number): void {
  playing.value = false;
  seek((session.peek()?.tick ?? 0) + ticks);
}

/** Stops at an event, and has the Why panel explain it. */
export function goToEvent(event: WorldEvent): void {
  batch(() => {
    playing.value = false;
    seek(tickOf(event));
    if ('guard' in event && event.guard) chooseGuard(event.guard);
    chosenEvent.value = event;
  });
}

export function apply(input: Input): void {
  attempt((current) => {
    try {
      current.apply(input);
      const waits = current.world && !playing.peek() && ['sound', 'deed'].includes(input.type);
      if (waits) notify({ text: 'Time is paused. The guards will take notice at the next tick.' });
    } catch (error) {
      // The example of the right call is for programmers.
      notify({ text: (error as Error).message.split('\nFor example:')[0] ?? '', fault: true });
    }
  });
}

export function changeSpeed(steps: number): void {
  speed.value = SPEEDS[SPEEDS.indexOf(speed.value) + steps] ?? speed.value;
}

effect(() => {
  if (!playing.value) return undefined;
  hit.value = undefined;
  chosenEvent.value = undefined;
  let previous = performance.now();
  let owed = 0;
  let request = requestAnimationFrame(function play(now: number): void {
    request = requestAnimationFrame(play);
    const seconds = Math.min(LONGEST_FRAME_SECONDS, Math.max(0, now - previous) / 1000);
    previous = now;
    owed += seconds * speed.peek() * TICKS_PER_SECOND;
    const due = Math.floor(owed);
    owed -= due;
    const deadline = performance.now() + MILLISECONDS_OF_WORK;
    const current = session.peek();
    // A game that is being followed moves the view itself.
    if (due === 0 || (!current?.world && current?.tick === current?.last)) return;
    attempt((running) => {
      for (let count = 0; count < due && playing.peek() && performance.now() < deadline; count++) {
        tick(running);
      }
    });
  });
  return () => cancelAnimationFrame(request);
});

import type { Input } from '../model/inputs.ts';
import { toTicks } from '../model/time.ts';
import type { ScriptEntry } from '../model/written/scenario/script.ts';

/** The tick that an entry comes just before. The first tick is 1. */
export function tickOf(entry: ScriptEntry): number {
  return Math.max(1, toTicks(entry.time));
}

/** What an entry does at once. A `moveTo` only sets the gait here: the player walks him. */
export function inputOf(entry: ScriptEntry): Input | undefined {
  const { intruder, guard, at, set } = entry;
  if (entry.sound && at) return { type: 'sound', sound: entry.sound, at, by: entry.by };
  if (entry.does) return { type: 'deed', deed: entry.does, intruder, target: entry.target, at };
  if (entry.facts) return { type: 'facts', facts: entry.facts, in: entry.in };
  if (entry.alert) return { type: 'alert', zone: entry.alert };
  if (entry.door) return { type: 'door', door: entry.door, open: entry.open ?? true };
  if (entry.light) return { type: 'light', light: entry.light, lit: entry.lit ?? true };
  if (entry.nextPhase) return { type: 'next-phase' };
  if (entry.addIntruder) return { type: 'add-intruder', intruder: entry.addIntruder };
  if (entry.removeIntruder) return { type: 'remove-intruder', intruder: entry.removeIntruder };
  if (entry.addGuard) return { type: 'add-guard', guard: entry.addGuard };
  if (entry.removeGuard) return { type: 'remove-guard', guard: entry.removeGuard };
  if (entry.answer !== undefined) {
    return { type: 'answer', order: entry.answer, outcome: entry.outcome ?? 'arrived' };
  }
  if (guard && entry.send) return { type: 'send', guard, event: entry.send, at, intruder };
  if (guard && set?.at) return { type: 'place-guard', guard, at: set.at, facing: set.facing };
  if (intruder && set) {
    return { type: 'update-intruder', intruder, change: set.at ? { ...set, jump: true } : set };
  }
  if (intruder && entry.gait) {
    return { type: 'update-intruder', intruder, change: { gait: entry.gait } };
  }
  return undefined;
}

/** The entry that gives an input. An intruder's `at` becomes a jump. */
export function entryOf(input: Input, time: number): ScriptEntry {
  const entry = { time, ...fieldsOf(input) };
  // The trip through JSON drops what is undefined and makes the entry the caller's own.
  return JSON.parse(JSON.stringify(entry));
}

function fieldsOf(input: Input): object {
  switch (input.type) {
    case 'add-intruder':
      return { addIntruder: input.intruder };
    case 'update-intruder':
      return { intruder: input.intruder, set: { ...input.change, jump: undefined } };
    case 'remove-intruder':
      return { removeIntruder: input.intruder };
    case 'add-guard':
      return { addGuard: input.guard };
    case 'remove-guard':
      return { removeGuard: input.guard };
    case 'deed':
      return { intruder: input.intruder, does: input.deed, target: input.target, at: input.at };
    case 'alert':
      return { alert: input.zone };
    case 'next-phase':
      return { nextPhase: true };
    case 'send':
      return { guard: input.guard, send: input.event, at: input.at, intruder: input.intruder };
    case 'place-guard':
      return { guard: input.guard, set: { at: input.at, facing: input.facing } };
    case 'answer':
      return { answer: input.order, outcome: input.outcome };
    default:
      return { ...input, type: undefined };
  }
}

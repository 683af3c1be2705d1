import type { Cause, EventOf, EventType } from '../../events.ts';
import type { GuardView, ThingView } from '../../views.ts';
import type { Expectation } from './expect.ts';
import type { ScriptEntry } from './script.ts';

/** One kind of entry: the key that marks it, and the other keys that it must and may have. */
export interface Kind<Entry> {
  key: keyof Entry & string;
  needs?: readonly (keyof Entry & string)[];
  /** It needs at least one of these. */
  needsOne?: readonly (keyof Entry & string)[];
  may?: readonly (keyof Entry & string)[];
}

/** An entry is of the first kind whose key it has. */
export const SCRIPT_KINDS: readonly Kind<ScriptEntry>[] = [
  { key: 'sound', needs: ['at'], may: ['by'] },
  { key: 'moveTo', needs: ['intruder'], may: ['via', 'straight', 'gait', 'speed'] },
  { key: 'set', needsOne: ['intruder', 'guard'] },
  { key: 'does', may: ['intruder', 'target', 'at'] },
  { key: 'facts', may: ['in'] },
  { key: 'alert' },
  { key: 'door', needs: ['open'] },
  { key: 'light', needs: ['lit'] },
  { key: 'send', needs: ['guard'], may: ['at', 'intruder'] },
  { key: 'nextPhase' },
  { key: 'addIntruder' },
  { key: 'removeIntruder' },
  { key: 'addGuard' },
  { key: 'removeGuard' },
  { key: 'answer', needs: ['outcome'] },
];

const WHO = ['guard', 'archetype'] as const;
const WHERE = ['at', 'within'] as const;
const WHEN = ['time', 'tolerance', 'after', 'before'] as const;
const OF_EVENT = [...WHEN, ...WHO, 'with', 'count'] as const;
const OF_CHECK = [...WHEN, 'sometime'] as const;
const OF_BODY = ['at', 'distance', 'with', 'present'] as const;
const OF_GUARD = ['is', 'facing', 'meters', 'memory', 'numbers', ...OF_BODY] as const;

export const HAPPENING_KINDS: readonly Kind<Expectation>[] = [
  { key: 'becomes', needsOne: WHO, may: [...OF_EVENT, 'from', 'cause'] },
  { key: 'sound', may: [...OF_EVENT, ...WHERE, 'by'] },
  { key: 'signal', may: OF_EVENT },
  { key: 'alarm', may: [...OF_EVENT, 'cause'] },
  { key: 'missionFailed', may: [...OF_EVENT, 'intruder'] },
  { key: 'event', may: [...OF_EVENT, ...WHERE, 'intruder'] },
];

export const EXPECTATION_KINDS: readonly Kind<Expectation>[] = [
  ...HAPPENING_KINDS,
  { key: 'never', needsOne: WHO, may: WHEN },
  { key: 'inOrder', may: ['guard', 'after', 'before'] },
  { key: 'beatable' },
  { key: 'ledger', may: OF_CHECK },
  { key: 'facts', needs: ['at'], may: OF_CHECK },
  { key: 'alerts', may: OF_CHECK },
  { key: 'light', needs: ['lit'], may: OF_CHECK },
  { key: 'door', needs: ['open'], may: OF_CHECK },
  { key: 'things', may: [...OF_CHECK, ...WHERE, 'with', 'count'] },
  { key: 'guards', may: [...OF_CHECK, ...WHERE, 'with', 'count'] },
  { key: 'intruder', needsOne: OF_BODY, may: [...OF_CHECK, 'within'] },
  { key: 'guard', needsOne: OF_GUARD, may: [...OF_CHECK, 'within', 'facingWithin'] },
  { key: 'archetype', needsOne: OF_GUARD, may: [...OF_CHECK, 'within', 'facingWithin'] },
];

/** In place of a guard's id: whoever is in the level. */
export const ANY_GUARD = '*';

/** Whether a name stands for a state: it is its path, a parent's, or a run of its keys. */
export function namesState(name: string, path: string): boolean {
  return `.${path}.`.includes(`.${name}.`);
}

type FieldOf<Event> = Event extends unknown ? keyof Event : never;

/** What `with` may name. A misspelt field would make an absence pass for nothing. */
export const EVENT_FIELDS: { [Type in EventType]: FieldOf<EventOf<Type>>[] } = {
  transition: ['guard', 'from', 'to', 'awareness', 'via', 'cause'],
  sound: ['sound', 'at', 'radius', 'by'],
  signal: ['guard', 'device'],
  alarm: ['cause', 'zone'],
  'alarm-ended': ['zone'],
  'mission-failed': ['guard', 'intruder'],
  deed: ['deed', 'intruder', 'target', 'at'],
  attack: ['guard', 'intruder'],
  bark: ['guard', 'line'],
  animation: ['guard', 'name'],
  message: ['guard', 'to', 'event'],
  'cover-broken': ['intruder', 'cover', 'by'],
  light: ['light', 'lit', 'by'],
  'guard-arrived': ['guard', 'archetype', 'at'],
  'guard-left': ['guard'],
  'zone-reset': ['zone'],
  order: ['guard', 'order', 'kind', 'to', 'within', 'gait', 'speed', 'facing', 'at'],
  error: ['message', 'guard', 'node'],
};

export const THING_FIELDS: (keyof ThingView)[] = ['id', 'at', 'hidden', 'freshness'];

export const GUARD_FIELDS: (keyof GuardView)[] = [
  'id',
  'at',
  'facing',
  'state',
  'awareness',
  'health',
  'meter',
  'suspect',
  'colour',
  'icon',
  'gait',
  'zone',
  'labels',
];

export const CAUSE_FIELDS: (keyof Cause)[] = [
  'stimulus',
  'sense',
  'intruder',
  'sound',
  'deed',
  'thing',
  'guard',
  'at',
  'incident',
  'figures',
];

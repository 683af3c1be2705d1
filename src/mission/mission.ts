import type { ActionEntry, ConditionEntry } from '../mind/entries.ts';
import type { MindHost } from '../mind/host.ts';
import { Minds } from '../mind/minds.ts';
import { copy } from '../model/copy.ts';
import type { EventFields, EventType, OrderDetails, WorldEvent } from '../model/events.ts';
import { errorEvent, type Failure } from '../model/events.ts';
import type { Level, PlacedGuard } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { Stimulus } from '../model/stimulus.ts';
import { toSeconds } from '../model/time.ts';
import type { Trace } from '../model/views.ts';
import type { Motion, Space } from '../space/types.ts';
import type { Guard } from './guard.ts';
import type { Lexicon } from './lexicon.ts';
import { Attention } from './perception/attention.ts';
import { Profiles } from './profiles.ts';
import { SpotMap } from './response/spot-map.ts';
import type { Incident, IntruderState, MissionState } from './state.ts';
import { Wards } from './wards.ts';

export interface MissionParts {
  pack: Pack;
  level: Level;
  lexicon: Lexicon;
  space: Space;
  motion: Motion<Guard>;
  state: MissionState;
  sleeps: boolean;
  gameMoves: boolean;
}

/** What guards share. The rules that act on it are the free functions in this folder. */
export class Mission implements MindHost<Guard> {
  readonly pack: Pack;
  readonly level: Level;
  readonly lexicon: Lexicon;
  readonly space: Space;
  readonly motion: Motion<Guard>;
  readonly state: MissionState;
  readonly sleeps: boolean;
  readonly gameMoves: boolean;
  readonly profiles: Profiles;
  readonly spots: SpotMap;
  readonly wards: Wards;
  readonly minds: Minds<Guard> = new Minds(this);
  trace?: (trace: Trace) => void;
  readonly attention = new Attention();
  busy?: Guard;

  // The rest are indexes, which a restore builds again.
  /** In order of serial. */
  readonly guards = new Map<string, Guard>();
  readonly incidents = new Map<number, Incident>();
  readonly claims = new Map<string, Guard>();
  /** Those who have anything on an intruder. */
  readonly watchful = new Set<Guard>();
  readonly lightBearers = new Set<Guard>();
  readonly leaving = new Set<Guard>();
  /** The level's guards who should be serving and are not here yet. */
  expected: PlacedGuard[] = [];
  knownEvents?: string[];

  constructor(parts: MissionParts) {
    this.pack = parts.pack;
    this.level = parts.level;
    this.lexicon = parts.lexicon;
    this.space = parts.space;
    this.motion = parts.motion;
    this.state = parts.state;
    this.sleeps = parts.sleeps;
    this.gameMoves = parts.gameMoves;
    this.spots = new SpotMap(parts.pack, parts.space);
    this.wards = new Wards(parts.pack, parts.space);
    this.profiles = new Profiles(parts.pack, parts.lexicon, this.report.bind(this));
    for (const incident of parts.state.incidents) this.incidents.set(incident.id, incident);
  }

  get tick(): number {
    return this.state.tick;
  }

  guard(id: string | undefined): Guard | undefined {
    return id === undefined ? undefined : this.guards.get(id);
  }

  intruder(id: string | undefined): IntruderState | undefined {
    return this.state.intruders.find((intruder) => intruder.id === id);
  }

  /** Tells the game, and returns the event's id. */
  emit<Type extends EventType>(type: Type, fields: EventFields[Type]): number {
    const id = ++this.state.counters.event;
    this.push(type, fields);
    return id;
  }

  /** Orders are given again after a restore, so they take no id of their own. */
  announce(guard: string, order: number, details: OrderDetails): void {
    this.push('order', { guard, order, ...details });
  }

  /** Queues an event for a guard's chart. */
  mail(to: Guard, stimulus: Stimulus): void {
    this.state.mail.push({ to: to.id, stimulus });
  }

  action(name: string): ActionEntry<Guard> {
    return this.lexicon.get('action', name);
  }

  condition(name: string): ConditionEntry<Guard> {
    return this.lexicon.get('condition', name);
  }

  report(cause: unknown, failure: Failure): void {
    this.emit('error', { ...errorEvent(cause, failure), cause: null });
    // Set afterwards, since a copy of an error would not be one.
    Object.assign(this.state.events.at(-1) as WorldEvent, { cause });
  }

  private push(type: EventType, fields: object): void {
    const { events, counters } = this.state;
    const event = { type, time: toSeconds(this.tick), ...copy(fields), id: counters.event };
    events.push(event as WorldEvent);
  }
}

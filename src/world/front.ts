import type { Guard } from '../mission/guard.ts';
import { ledgerOf } from '../mission/ledger.ts';
import { copy } from '../model/copy.ts';
import type { EventType, WorldEvent } from '../model/events.ts';
import { Expect } from '../model/expect.ts';
import type { Input } from '../model/inputs.ts';
import { toSeconds } from '../model/time.ts';
import type { Intruder, World } from './api.ts';
import { debugOf } from './debug.ts';
import type { Engine } from './engine.ts';
import { expectOf } from './inputs/apply.ts';
import { guardNamed, intruderNamed } from './inputs/lookups.ts';
import { INTRUDER, intruderHandle } from './intruder-handle.ts';
import { checkData } from './options.ts';
import { alertsIn, explain, previewSound } from './questions.ts';
import { conversionsFor } from './units/units.ts';
import { guardView, thingViews } from './views.ts';

const GUARD = new Expect("world.guard('gate-1')");
const ON = new Expect("world.on('transition', (event) => console.log(event))");
const DOOR = new Expect("world.isOpen('gate')");
const FACT = new Expect("world.distanceToFact([2, 3], 'aFactOfThePack')");
const PLACE = new Expect('world.factsAt([2, 3])');
const PATH = new Expect('world.findPath([2, 3], [8, 3])');
const RELOAD = new Expect('world.reload({ pack, level })');

const EVENT_TYPES: Record<EventType, true> = {
  transition: true,
  sound: true,
  signal: true,
  alarm: true,
  'alarm-ended': true,
  'mission-failed': true,
  deed: true,
  attack: true,
  bark: true,
  animation: true,
  message: true,
  'cover-broken': true,
  light: true,
  'guard-arrived': true,
  'guard-left': true,
  'zone-reset': true,
  order: true,
  error: true,
};

/** The world as users hold it. Its methods are free of `this`, so they can be passed about. */
export function frontOf(engine: Engine): World {
  const guard = (id: string): Guard => guardNamed(engine.mission, id, GUARD);
  const handles = new Map<string, Intruder>();
  const intruder = (id: string): Intruder => {
    intruderNamed(engine.mission, id, INTRUDER);
    const handle = handles.get(id) ?? intruderHandle(engine, id);
    handles.set(id, handle);
    return handle;
  };

  const applyWith = (options: object | undefined, input: Input): void => {
    if (options !== undefined) expectOf(input.type).fields(options, 'The last argument');
    engine.apply({ ...options, ...input });
  };

  const world: World = {
    get pack() {
      return engine.mission.pack;
    },
    get level() {
      return engine.mission.level;
    },
    get tick() {
      return engine.mission.tick;
    },
    get time() {
      return toSeconds(engine.mission.tick);
    },
    get metric() {
      return world;
    },
    units: conversionsFor(),
    debug: debugOf(engine),

    step: (dt) => engine.step(dt),
    on(type, listener) {
      ON.key(type, 'type of event', EVENT_TYPES);
      ON.callable(listener, 'The listener');
      return engine.audience.add(type, listener as (event: WorldEvent) => void);
    },

    apply: (input) => engine.apply(input),
    addIntruder(newcomer) {
      engine.apply({ type: 'add-intruder', intruder: newcomer });
      return intruder(newcomer.id);
    },
    removeIntruder(id) {
      engine.apply({ type: 'remove-intruder', intruder: id });
      handles.delete(id);
    },
    addGuard(newcomer) {
      engine.apply({ type: 'add-guard', guard: newcomer });
      return guardView(guard(newcomer.id));
    },
    removeGuard: (id) => engine.apply({ type: 'remove-guard', guard: id }),
    sound: (sound, at, options) => applyWith(options, { type: 'sound', sound, at }),
    deed: (deed, details) => applyWith(details, { type: 'deed', deed }),
    setFacts: (facts, options) => applyWith(options, { type: 'facts', facts }),
    alert: (zone) => engine.apply({ type: 'alert', zone }),
    setDoor: (door, open) => engine.apply({ type: 'door', door, open }),
    setLight: (light, lit) => engine.apply({ type: 'light', light, lit }),
    nextPhase: () => engine.apply({ type: 'next-phase' }),
    send: (id, event, details) => applyWith(details, { type: 'send', guard: id, event }),
    placeGuard: (id, at, facing) => engine.apply({ type: 'place-guard', guard: id, at, facing }),
    answer: (order, outcome) => engine.apply({ type: 'answer', order, outcome }),

    guard: (id) => guardView(guard(id)),
    guards: () => Array.from(engine.mission.guards.values(), guardView),
    pose: (id) => guard(id).walker.pose(Math.min(1, engine.leftover)),
    intruder,
    intruders: () => engine.mission.state.intruders.map(({ id }) => intruder(id)),
    things: () => thingViews(engine.mission),
    lights: () => copy(engine.mission.space.lights()),
    isOpen: (door) => world.debug.space.isOpen(DOOR.among(door, 'door', world.level.doors).id),
    alerts: () => alertsIn(engine.mission),
    factsAt: (at) => ({ ...engine.mission.space.factsAt(PLACE.point(at)) }),
    distanceToFact(at, fact, value = true) {
      FACT.facts({ [fact]: value }, world.pack);
      return engine.mission.space.distanceToFact(FACT.point(at), fact, value);
    },
    ledger: () => ledgerOf(engine.mission),
    findPath: (from, to) =>
      copy(engine.mission.space.findPath(PATH.point(from, 'from'), PATH.point(to, 'to'))),
    previewSound: (sound, at) => previewSound(engine.mission, sound, at),
    explain: (id, who) => explain(engine.mission, id, who),

    save: () => engine.save(),
    reload(data) {
      checkData(data, RELOAD);
      engine.reload(data);
    },
  };
  return world;
}

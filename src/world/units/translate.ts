import { copy } from '../../model/copy.ts';
import type { Intruder, World } from '../api.ts';
import type { Hooks } from '../hooks.ts';
import { withSavedUnits } from '../save.ts';
import { convert } from './fields.ts';
import { type Conversions, conversionsFor, type Units } from './units.ts';

interface Measured {
  units?: Units;
  hooks?: Hooks;
}

/** Builds a world that works in metres, and fronts it with one that speaks `options.units`. */
export function withUnits<Options extends Measured>(
  options: Options,
  build: (options: Options) => World,
): World {
  if (options.units === undefined) return build(options);
  const units = conversionsFor(options.units);
  const metric = build({ ...options, hooks: translateHooks(units, options.hooks) });
  return translate(metric, units, copy(options.units));
}

function translateHooks(units: Conversions, hooks: Hooks = {}): Hooks {
  const { toGame, toLevel } = units;
  const { ray, path } = hooks;
  const translated = { ...hooks };
  if (ray) {
    translated.ray = (from, to) => {
      const length = ray(toGame.point(from), toGame.point(to));
      return typeof length === 'number' ? toLevel.length(length) : length;
    };
  }
  if (path) {
    translated.path = (from, to) => convert(path(toGame.point(from), toGame.point(to)), toLevel);
  }
  return translated;
}

function translate(world: World, units: Conversions, declared: Units): World {
  const inward = <Value>(value: Value): Value => convert(value, units.toLevel);
  const outward = <Value>(value: Value): Value => convert(value, units.toGame);

  const handles = new WeakMap<Intruder, Intruder>();
  const handleOf = (intruder: Intruder): Intruder => {
    const handle = handles.get(intruder) ?? translateIntruder(intruder, units);
    handles.set(intruder, handle);
    return handle;
  };

  return {
    units,
    metric: world,
    debug: world.debug,
    get pack() {
      return world.pack;
    },
    get level() {
      return world.level;
    },
    get time() {
      return world.time;
    },
    get tick() {
      return world.tick;
    },

    step: (dt) => outward(world.step(dt)),
    on: (type, listener) =>
      world.on(
        type,
        typeof listener === 'function' ? (event) => listener(outward(event)) : listener,
      ),

    addIntruder: (intruder) => handleOf(world.addIntruder(inward(intruder))),
    addGuard: (guard) => outward(world.addGuard(inward(guard))),
    sound: (sound, at, options) => world.sound(sound, inward(at), options),
    deed: (deed, details) => world.deed(deed, inward(details)),
    send: (guard, event, details) => world.send(guard, event, inward(details)),
    placeGuard: (id, at, facing) => world.placeGuard(id, inward(at), inward({ facing }).facing),
    apply: (input) => world.apply(inward(input)),

    guard: (id) => outward(world.guard(id)),
    guards: () => outward(world.guards()),
    pose: (id) => outward(world.pose(id)),
    intruder: (id) => handleOf(world.intruder(id)),
    intruders: () => world.intruders().map(handleOf),
    things: () => outward(world.things()),
    lights: () => outward(world.lights()),
    factsAt: (at) => world.factsAt(inward(at)),
    distanceToFact: (at, fact, value) =>
      units.toGame.length(world.distanceToFact(inward(at), fact, value)),
    findPath: (from, to) => outward(world.findPath(inward(from), inward(to))),
    previewSound: (sound, at) => outward(world.previewSound(sound, inward(at))),
    explain: (guard, intruder) => world.explain(guard, inward(intruder)),
    save: () => withSavedUnits(world.save(), declared),

    // These measure nothing.
    removeIntruder: world.removeIntruder.bind(world),
    removeGuard: world.removeGuard.bind(world),
    setFacts: world.setFacts.bind(world),
    alert: world.alert.bind(world),
    setDoor: world.setDoor.bind(world),
    setLight: world.setLight.bind(world),
    nextPhase: world.nextPhase.bind(world),
    answer: world.answer.bind(world),
    isOpen: world.isOpen.bind(world),
    alerts: world.alerts.bind(world),
    ledger: world.ledger.bind(world),
    reload: world.reload.bind(world),
  };
}

/** A proxy, because a handle's fields always read the present. */
function translateIntruder(intruder: Intruder, { toGame, toLevel }: Conversions): Intruder {
  const update: Intruder['update'] = (change) => intruder.update(convert(change, toLevel));
  const does: Intruder['does'] = (deed, details) => intruder.does(deed, convert(details, toLevel));
  return new Proxy(intruder, {
    get(target, field) {
      if (field === 'update') return update;
      if (field === 'does') return does;
      return field === 'at' ? toGame.point(target.at) : Reflect.get(target, field);
    },
  });
}

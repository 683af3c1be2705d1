import type { Point } from '../geometry/point.ts';
import type { Guard } from '../mission/guard.ts';
import type { Mission } from '../mission/mission.ts';
import { Expect } from '../model/expect.ts';
import type { WorldDebug } from './api.ts';
import type { Engine } from './engine.ts';
import { guardNamed } from './inputs/lookups.ts';
import { mindView } from './views.ts';

const DEBUG = new Expect("world.debug.mind('gate-1')");

function searchSpots({ claims }: Mission): { at: Point; claimedBy: string }[] {
  return [...claims].flatMap(([key, { id, state }]) =>
    state.target?.id === key ? [{ at: state.target.at, claimedBy: id }] : [],
  );
}

export function debugOf(engine: Engine): WorldDebug {
  const guard = (id: string): Guard => guardNamed(engine.mission, id, DEBUG);
  const { movement, ray, path } = engine.options.hooks ?? {};
  return {
    get mission() {
      return engine.mission;
    },
    get space() {
      return engine.mission.space;
    },
    hooks: { movement, ray: ray !== undefined, path: path !== undefined },
    mind: (id) => mindView(guard(id)),
    archetypeOf: (id) => guard(id).archetype,
    actorOf: (id) => guard(id).mind.chart.ref,
    searchSpots: () => searchSpots(engine.mission),
    onInput: (listener) => engine.onInput.add(listener),
    onHook: (listener) => engine.onHook.add(listener),
    onTick: (listener) => engine.onTick.add(listener),
    onTrace(listener) {
      const stop = engine.onTrace.add(listener);
      engine.connectTrace();
      return () => {
        stop();
        engine.connectTrace();
      };
    },
  };
}

import { type Beatable, toBeBeatable } from '../analysis/beatable.ts';
import { startOf } from '../authoring/text/position.ts';
import { bearing } from '../geometry/point.ts';
import { UsageError } from '../model/errors.ts';
import type { OrderDetails } from '../model/events.ts';
import { Expect } from '../model/expect.ts';
import { nodesOf } from '../model/tree.ts';
import type { Expectation } from '../model/written/scenario/expect.ts';
import { isNear } from '../scenario/compare.ts';
import { formatPoint, formatValue } from '../scenario/format.ts';
import { indent } from '../scenario/report.ts';
import { Bench, type Where } from './bench.ts';
import { type Coverage, MEASURES, type Thresholds } from './coverage.ts';
import { shortfallsOf } from './coverage-report.ts';
import { insist } from './names.ts';

/** When it happened and how often, as in a scenario. By default: at any time, at least once. */
export type Timing = Pick<Expectation, 'time' | 'tolerance' | 'after' | 'before' | 'count'>;

export interface GuardMatchers<Result = unknown> {
  /** He is now in this awareness or chart state. */
  toBeIn(state: string): Result;
  toHaveBecome(state: string, details?: Timing & Pick<Expectation, 'from' | 'cause'>): Result;
  /** He entered these awarenesses or states in this order. */
  toHaveGoneThrough(...states: string[]): Result;
  /** He made this sound. */
  toHaveMade(sound: string, timing?: Timing): Result;
  toHaveSignalled(device?: string, timing?: Timing): Result;
  toHaveRaisedAlarm(timing?: Timing): Result;
  /** One of his trees started this action. */
  toHaveRun(action: string): Result;
  /** He gave the game such an order. The bench needs `movement: 'game'`. */
  toHaveOrdered(order: Partial<OrderDetails>, timing?: Timing): Result;
  toBeAt(where: Where, within?: number): Result;
  /** Degrees, or a point. */
  toBeFacing(facing: number | Exclude<Where, number>, within?: number): Result;
  /** The path that he is walking ends there. */
  toBeHeadingFor(where: Where, within?: number): Result;
  /** Any entry of a scenario's `expect` list. */
  toMeet(expectation: Expectation): Result;
  /** Of a `Coverage`: each archetype reached at least these percentages. */
  toReach(thresholds: Thresholds): Result;
  /** Of `{ pack, level }`: an unseen route leads from the start to the goal. */
  toBeBeatable(wanted?: Beatable): Result;
}

interface Result {
  pass: boolean;
  message(): string;
}

const MATCH = new Expect("expect(guard).toHaveBecome('curious', { time: 3.5 })");
const REACH = new Expect('expect(coverage).toReach({ transitions: 100 })');

/** Spreading a bare number would drop it, and the test would pass for less than it says. */
function checked<Details>(details: Details): Details {
  if (details !== undefined) MATCH.fields(details, 'The last argument');
  return details;
}

function asBench(received: unknown): Bench {
  if (received instanceof Bench) return received;
  throw new UsageError(
    'This matcher takes a guard on the bench.',
    "expect(benchOf(pack, 'sentry')().show(5).advance()).toBeIn('curious')",
  );
}

function resultOf(bench: Bench, wanted: string, failure: string | undefined): Result {
  const headline = failure ? `expected ${wanted}, but ${failure}` : `did not expect ${wanted}`;
  return { pass: failure === undefined, message: () => `${headline}\n\n${bench.describe()}\n` };
}

function meet(received: unknown, expectationOf: (bench: Bench) => Expectation): Result {
  const bench = asBench(received);
  const expectation = expectationOf(bench);
  return resultOf(bench, formatValue(expectation), bench.shortfall(expectation));
}

type Implementations = {
  [Name in keyof GuardMatchers]: (
    received: unknown,
    ...args: Parameters<GuardMatchers[Name]>
  ) => Result;
};

export const matchers: Implementations = {
  toBeBeatable,
  toBeIn: (bench, is) => meet(bench, ({ id }) => ({ guard: id, is })),
  toHaveBecome: (bench, becomes, details) =>
    meet(bench, ({ id }) => ({ guard: id, becomes, ...checked(details) })),
  toHaveGoneThrough: (bench, ...states) =>
    meet(bench, ({ id }) => ({ guard: id, inOrder: states.map((becomes) => ({ becomes })) })),
  toHaveMade: (bench, sound, timing) =>
    meet(bench, ({ id }) => ({ sound, by: id, ...checked(timing) })),
  toHaveSignalled: (bench, device, timing) =>
    meet(bench, ({ id }) => ({ guard: id, signal: device ?? true, ...checked(timing) })),
  toHaveRaisedAlarm: (bench, timing) => meet(bench, () => ({ alarm: true, ...checked(timing) })),
  toBeAt: (received, where, within) =>
    meet(received, (bench) => ({ guard: bench.id, at: bench.pointAt(where), within })),
  toBeFacing: (received, to, facingWithin) =>
    meet(received, (bench) => ({
      guard: bench.id,
      facing: typeof to === 'number' ? to : bearing(bench.view.at, bench.pointAt(to)),
      facingWithin,
    })),
  toMeet: (bench, expectation) => meet(bench, () => expectation),

  toHaveOrdered: (received, order, timing) =>
    meet(received, ({ id, world }) => {
      if (world.debug.hooks.movement)
        return { guard: id, event: 'order', with: order, ...checked(timing) };
      throw new UsageError(
        'Only a guard whom the game moves gives orders.',
        "guard({ movement: 'game' })",
      );
    }),

  toBeHeadingFor(received, where, within) {
    const bench = asBench(received);
    bench.insistOnTime();
    const [wanted, goal] = [bench.pointAt(where), bench.mind.path.at(-1)];
    const instead = goal ? `he was heading for ${formatPoint(goal)}` : 'he was going nowhere';
    const holds = goal !== undefined && isNear(goal, wanted, within);
    return resultOf(bench, `him to head for ${formatPoint(wanted)}`, holds ? undefined : instead);
  },

  toHaveRun(received, action) {
    const bench = asBench(received);
    bench.insistOnTime();
    const known = Object.values(bench.world.pack.archetypes)
      .flatMap(({ trees }) => Object.values(trees))
      .flatMap(({ root }) => nodesOf(root))
      .flatMap(({ type, call }) => (type === 'action' && call ? call.name : []));
    insist((faults) => faults.known(startOf(''), 'action', action, known));
    const instead = `he ran ${[...new Set(bench.actions)].join(', ') || 'nothing'}`;
    return resultOf(
      bench,
      `him to run ${action}`,
      bench.actions.includes(action) ? undefined : instead,
    );
  },

  toReach(received, thresholds) {
    REACH.callable((received as Coverage)?.report, "A coverage's report");
    REACH.fields(thresholds, 'The thresholds', MEASURES);
    if (Object.keys(thresholds).length === 0) REACH.refuse('Give a threshold.');
    for (const [measure, percent] of Object.entries(thresholds))
      REACH.number(percent, measure, 0, 100);
    const shortfalls = shortfallsOf((received as Coverage).report(), thresholds);
    const lines = shortfalls.flatMap(({ summary, missed }) => [summary, ...indent(missed)]);
    const message =
      lines.join('\n') || `did not expect coverage to reach ${formatValue(thresholds)}`;
    return { pass: shortfalls.length === 0, message: () => message };
  },
};

import {
  type AnyActorRef,
  type AnyMachineSnapshot,
  createActor,
  type InspectionEvent,
  type Snapshot,
  type StateValue,
} from 'xstate';
import type { ChartBlueprint } from './blueprint.ts';
import type { Situation } from './situation.ts';

/** Where a chart stands, as plain data. */
export interface ChartPosition {
  value: StateValue;
  /** The ids of the states that each history state remembers. */
  history?: Record<string, string[]>;
  /** It has reached a final state at the top. */
  done?: boolean;
}

export interface ChartListener {
  stepped(situation: Situation, transitions: string[]): void;
  crashed(error: unknown): void;
}

/** One guard's XState actor. After a restore it is not built until it is needed. */
export class ChartActor {
  private openingMoves?: string[];
  private readonly blueprint: ChartBlueprint;
  private readonly guard: string;
  private readonly listener: ChartListener;
  private actor?: AnyActorRef;
  private resting?: ChartPosition;
  private started = false;

  constructor(
    blueprint: ChartBlueprint,
    guard: string,
    listener: ChartListener,
    at?: ChartPosition,
  ) {
    this.blueprint = blueprint;
    this.guard = guard;
    this.listener = listener;
    this.resting = at;
  }

  get ref(): AnyActorRef {
    this.actor ??= this.build();
    return this.actor;
  }

  get position(): ChartPosition {
    return this.actor || !this.resting ? positionOf(this.ref.getSnapshot()) : this.resting;
  }

  /** The `always` transitions that it took on the way to its first state. They are told once. */
  takeOpeningMoves(): string[] {
    const moves = this.openingMoves ?? [];
    this.openingMoves = undefined;
    return moves;
  }

  send(event: string): void {
    const before = this.ref.getSnapshot();
    if (before.status !== 'active') return;
    this.ref.send({ type: event });
    if (this.ref.getSnapshot().status !== 'error') return;

    // An endless `always` kills the actor. The guard carries on from where he was.
    this.resting = positionOf(before);
    this.actor = undefined;
    this.announce(before.value, []);
  }

  private build(): AnyActorRef {
    this.started = false;
    const actor = createActor(this.blueprint.machine, {
      id: this.guard,
      input: { guard: this.guard },
      snapshot: this.resting && snapshotOf(this.resting, this.guard),
      inspect: (event) => this.observe(event),
    });
    actor.subscribe({ error: (error) => this.listener.crashed(error) });
    actor.start();
    this.started = true;
    return actor;
  }

  /** Each microstep counts, so that a state left at once by `always` is still seen. */
  private observe(event: InspectionEvent): void {
    if (event.type !== '@xstate.microstep' || event._transitions.length === 0) return;
    const ids = event._transitions.map(({ meta }) => meta.id);
    if (this.started) this.announce((event.snapshot as AnyMachineSnapshot).value, ids);
    else this.openingMoves = [...(this.openingMoves ?? []), ...ids];
  }

  private announce(value: StateValue, transitions: string[]): void {
    this.listener.stepped(this.blueprint.situation(value) as Situation, transitions);
  }
}

function positionOf({ value, historyValue, status }: AnyMachineSnapshot): ChartPosition {
  const position: ChartPosition = { value };
  for (const [id, states] of Object.entries(historyValue ?? {})) {
    position.history = { ...position.history, [id]: states.map((state) => state.id) };
  }
  if (status === 'done') position.done = true;
  return position;
}

function snapshotOf(
  { value, history = {}, done }: ChartPosition,
  guard: string,
): Snapshot<unknown> {
  const remembered = Object.entries(history).map(([key, ids]) => [key, ids.map((id) => ({ id }))]);
  const snapshot = {
    status: done ? 'done' : 'active',
    value,
    context: { guard },
    children: {},
    historyValue: Object.fromEntries(remembered),
  };
  return snapshot as unknown as Snapshot<unknown>;
}

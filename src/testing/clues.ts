import type { Archetype } from '../model/archetype.ts';
import type { WorldEvent } from '../model/events.ts';
import { nodesOf } from '../model/tree.ts';
import type { Trace } from '../model/views.ts';
import { formatTime } from '../scenario/format.ts';
import { hearingReasons, indent, senseReasons } from '../scenario/report.ts';
import type { World } from '../world/api.ts';

/** Charts pass over these all the time, and mean to. */
const ROUTINE_EVENTS = ['seen', 'lost'];
const MOST_OF_A_KIND = 3;

/** What a guard did not react to and why, gathered as he plays for the message of a failed test. */
export class Clues {
  /** The actions that his trees have started, in order. */
  readonly actions: string[] = [];
  readonly #world: World;
  readonly #guard: string;
  readonly #archetype: Archetype;
  readonly #heard: string[] = [];
  readonly #ignored: string[] = [];
  readonly #fullest = new Map<string, number>();
  #lastFailure?: string;

  constructor(world: World, guard: string, archetype: Archetype) {
    this.#world = world;
    this.#guard = guard;
    this.#archetype = archetype;
    world.debug.onTrace((trace) => trace.guard === guard && this.#noteTrace(trace));
    world.debug.onTick((events) => this.#noteTick(events));
  }

  lines(): string[] {
    const world = this.#world;
    const isPresent = world.debug.mission.guards.has(this.#guard);
    const reasons = [
      ...(isPresent ? senseReasons(world, this.#guard) : []),
      ...this.#heard.slice(-MOST_OF_A_KIND),
      ...[...this.#fullest].map(
        ([meter, level]) => `${meter} had reached ${Math.floor(level * 100)}%`,
      ),
      ...this.#ignored.slice(-MOST_OF_A_KIND),
    ];
    return reasons.length > 0 ? [`At ${formatTime(world.time)}:`, ...indent(reasons)] : [];
  }

  #noteTrace(trace: Trace): void {
    if (trace.type === 'ignored' && !ROUTINE_EVENTS.includes(trace.event)) {
      const { event, time, state, because } = trace;
      const detail = event === 'failed' && this.#lastFailure ? `: ${this.#lastFailure}` : '';
      this.#ignored.push(`${state} ignored ${event} at ${formatTime(time)} (${because}${detail})`);
    }
    if (trace.type !== 'node') return;
    if (trace.change === 'failed') this.#lastFailure = trace.because ?? this.#lastFailure;
    const tree = trace.change === 'entered' && this.#archetype.trees[trace.tree];
    const node = tree ? nodesOf(tree.root)[trace.node] : undefined;
    if (node?.type === 'action' && node.call) this.actions.push(node.call.name);
  }

  #noteTick(events: readonly WorldEvent[]): void {
    const guard = this.#world.debug.mission.guard(this.#guard);
    if (!guard) return;
    this.#heard.push(...hearingReasons(this.#world, guard.id, events));
    for (const { meter, level } of guard.state.tracks.flatMap(({ gauges }) => gauges)) {
      this.#fullest.set(meter, Math.max(level, this.#fullest.get(meter) ?? 0));
    }
  }
}

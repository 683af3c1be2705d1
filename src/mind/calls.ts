import type { Arguments, Call, Json } from '../model/basics.ts';
import type { Outcome } from './entries.ts';
import type { MindHost, Thinker } from './host.ts';

/** Every use of a vocabulary entry goes through here, so that one that throws only fails. */
export interface Caller<Agent extends Thinker> {
  readonly agent: Agent;
  readonly host: MindHost<Agent>;
  excuse?: string;
  /** From here on in this step, a change in these topics calls for another. */
  watch(topics: number): void;
}

function fail<Agent extends Thinker>(caller: Caller<Agent>, call: Call, error: unknown): false {
  caller.host.report(error, { guard: caller.agent.id, node: call.name, source: call.source });
  return false;
}

function argsOf({ tuning }: Thinker, call: Call): Arguments {
  return tuning.resolve(call.args);
}

export function check<Agent extends Thinker>(caller: Caller<Agent>, call: Call): boolean {
  const { agent, host } = caller;
  host.busy = agent;
  try {
    return Boolean(host.condition(call.name).test(agent, argsOf(agent, call)));
  } catch (error) {
    return fail(caller, call, error);
  } finally {
    host.busy = undefined;
  }
}

/** Starts an action, or goes on with one that has kept something. */
export function perform<Agent extends Thinker>(
  caller: Caller<Agent>,
  call: Call,
  kept?: Json,
): Outcome {
  const { agent, host } = caller;
  host.busy = agent;
  try {
    const action = host.action(call.name);
    const args = argsOf(agent, call);
    return kept !== undefined && action.update
      ? action.update(agent, args, kept)
      : action.run(agent, args);
  } catch (error) {
    return fail(caller, call, error);
  } finally {
    host.busy = undefined;
  }
}

export function finish<Agent extends Thinker>(
  caller: Caller<Agent>,
  call: Call,
  kept?: Json,
): void {
  const { agent, host } = caller;
  try {
    host.action(call.name).exit?.(agent, argsOf(agent, call), kept);
  } catch (error) {
    fail(caller, call, error);
  }
}

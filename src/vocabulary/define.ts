import type { ActionEntry, ConditionEntry, Outcome } from '../mind/entries.ts';
import type { Guard } from '../mission/guard.ts';
import type { Json } from '../model/basics.ts';
import { checkSpec } from '../model/check-spec.ts';
import type { Parameters, Topic, ValuesOf } from '../model/vocabulary.ts';

export type Action = ActionEntry<Guard>;
export type Condition = ConditionEntry<Guard>;

interface Spec<Declared extends Parameters> {
  name: string;
  description: string;
  /** In the order that trees give their arguments. */
  params?: Declared;
  /** What can change its answer. Left out, it is asked every tick while it matters. */
  wakesOn?: readonly Topic[];
  /** It reads `guard.stimulus`, so a tree cannot use it. */
  chartOnly?: boolean;
}

export interface ActionSpec<Declared extends Parameters, Kept extends Json> extends Spec<Declared> {
  /** It fails in ordinary play, so `check` wants a state that runs it to handle `failed`. */
  mayFail?: boolean;
  /** Returns `false` to fail, and `{ kept, until? }` to go on running. */
  run(guard: Guard, args: ValuesOf<Declared>): Outcome<Kept>;
  /** Goes on with it. It may be called at any tick, so it must check what it is waiting for. */
  update?(guard: Guard, args: ValuesOf<Declared>, kept: Kept): Outcome<Kept>;
  /** Called once for each `run` in a tree, however it ended. */
  exit?(guard: Guard, args: ValuesOf<Declared>, kept: Kept | undefined): void;
}

export interface ConditionSpec<Declared extends Parameters> extends Spec<Declared> {
  test(guard: Guard, args: ValuesOf<Declared>): boolean;
}

type None = Record<never, never>;

export function defineAction<const Declared extends Parameters = None, Kept extends Json = Json>(
  spec: ActionSpec<Declared, Kept>,
): Action {
  checkSpec('action', spec);
  return { params: {}, ...spec, kind: 'action', lasting: spec.update !== undefined } as Action;
}

export function defineCondition<const Declared extends Parameters = None>(
  spec: ConditionSpec<Declared>,
): Condition {
  checkSpec('condition', spec);
  return { params: {}, ...spec, kind: 'condition' } as Condition;
}

import type { Call } from '../../model/basics.ts';
import type { Declaration } from '../../model/vocabulary.ts';
import { type Located, toSource } from '../text/position.ts';
import { quote } from '../text/suggest.ts';
import { compileArguments, completeArguments } from './arguments.ts';
import type { Scope } from './scope.ts';

/** Where an entry is being used. */
export interface Use {
  kind: 'action' | 'condition';
  in: 'chart' | 'leaf' | 'attribute';
}

export function compileCall(
  scope: Scope,
  name: Located<string>,
  args: object | undefined,
  use: Use,
): Call {
  const call = { name: name.value, args: {}, source: toSource(name.at) };
  const entry = findEntry(scope, name, use);
  if (!entry) return call;
  const given = compileArguments(scope, entry, args ?? {});
  return { ...call, args: completeArguments(scope, entry, given, name.at) };
}

function findEntry(
  { vocabulary, faults }: Scope,
  { value: name, at }: Located<string>,
  use: Use,
): Declaration | undefined {
  const entry = vocabulary[use.kind].get(name);
  if (!entry) {
    if (use.kind === 'action' && vocabulary.condition.has(name)) {
      faults.error(at, `${quote(name)} is a condition, but an action is needed here.`);
    } else if (use.kind === 'condition' && vocabulary.action.has(name)) {
      faults.error(at, `${quote(name)} is an action, but a condition is needed here.`);
    } else {
      faults.known(at, use.kind, name, vocabulary[use.kind].keys());
    }
  } else if (entry.lasting && use.in !== 'leaf') {
    faults.error(
      at,
      `${quote(name)} takes time, so it cannot be used here.`,
      "Make it an action node in the state's tree.",
    );
  } else if (entry.chartOnly && use.in !== 'chart') {
    faults.error(at, `${quote(name)} reads the chart's event, so a tree cannot use it.`);
  }
  return entry;
}

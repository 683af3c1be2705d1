import type { Amount, Call } from '../../model/basics.ts';
import type { Test, Trigger } from '../../model/chart.ts';
import { Beats } from '../../model/written/amounts.ts';
import type {
  WrittenCall,
  WrittenTest,
  WrittenTransition,
  WrittenTransitions,
} from '../../model/written/chart.ts';
import { compileCall } from '../pack/calls.ts';
import { fromMilliseconds, type Scope, toNumber } from '../pack/scope.ts';
import { asSchema } from '../text/dispatch-unions.ts';
import { fieldOf, itemsOf, keysOf, type Located, toSource } from '../text/position.ts';
import { quote } from '../text/suggest.ts';
import type { Edge, StateDraft } from './states.ts';
import { canBeActiveTogether, type Targets } from './targets.ts';

const BEATS = new RegExp(String(asSchema(Beats).pattern));

export function compileActions(scope: Scope, written: Located<WrittenCall>[]): Call[] {
  return written.map((action) => compileChartCall(scope, action, 'action'));
}

function compileChartCall(
  scope: Scope,
  { value, at }: Located<WrittenCall>,
  kind: 'action' | 'condition',
): Call {
  return typeof value === 'string'
    ? compileCall(scope, { value, at }, undefined, { kind, in: 'chart' })
    : compileCall(scope, fieldOf(value, 'type'), value.params, { kind, in: 'chart' });
}

function compileTest(scope: Scope, { value, at }: Located<WrittenTest>): Test {
  if (typeof value === 'string' || 'type' in value) {
    return compileChartCall(scope, { value, at }, 'condition');
  }
  if ('not' in value) return { not: compileTest(scope, fieldOf(value, 'not')) };
  if ('and' in value) return { and: itemsOf(value, 'and').map((test) => compileTest(scope, test)) };
  return { or: itemsOf(value, 'or').map((test) => compileTest(scope, test)) };
}

/** Every transition of a state, in the order that XState tries them. */
export function compileEdges(scope: Scope, draft: StateDraft, targets: Targets): Edge[] {
  const { written, state } = draft;
  const { on = {}, after = {} } = written;

  function group<Field extends string>(
    holder: { [_ in Field]?: WrittenTransitions },
    field: Field,
    trigger: Trigger,
    label: string,
  ): Edge[] {
    const items = itemsOf(holder, field) as Located<string | WrittenTransition>[];
    const edges = items.map((item, index) => {
      const id = `${state.path || '(root)'} ${label}${items.length > 1 ? ` #${index + 1}` : ''}`;
      return compileEdge(item, id, trigger);
    });
    const shadowed =
      edges[edges.findIndex(({ transition }) => !transition.guard) + 1 || edges.length];
    if (shadowed && !scope.faults.isDamaged(shadowed.at.file)) {
      scope.faults.warn(
        shadowed.at,
        'This transition is never taken, since one before it has no guard.',
        'Put the guarded ones first.',
      );
    }
    return edges;
  }

  function compileEdge(
    { value, at }: Located<string | WrittenTransition>,
    id: string,
    trigger: Trigger,
  ): Edge {
    const config = typeof value === 'string' ? {} : value;
    const names = typeof value === 'string' ? [{ value, at }] : itemsOf(value, 'target');
    const found = names.flatMap((name) =>
      name.value === '' ? [] : (targets.resolve(draft, name) ?? []),
    );
    const distinct = [...new Set(found)];
    if (distinct.some((one) => distinct.some((other) => !canBeActiveTogether(one, other)))) {
      scope.faults.error(
        at,
        'These targets cannot be active together.',
        'Several targets must be in different regions of a parallel state.',
      );
    }
    const transition = {
      id,
      trigger,
      targets: distinct.map((target) => target.state.path),
      guard: config.guard && compileTest(scope, fieldOf(config, 'guard') as Located<WrittenTest>),
      actions: compileActions(scope, itemsOf(config, 'actions')),
      reenter: config.reenter ?? false,
      description: config.description,
      source: toSource(at),
    };
    return { transition: transition as Edge['transition'], targets: distinct, at };
  }

  return [
    ...Object.keys(on).flatMap((event) =>
      group(on, event, { kind: 'event', event }, `on ${event}`),
    ),
    ...keysOf(after).flatMap((key) =>
      group(after, key.value, { kind: 'after', delay: delayOf(scope, key) }, `after ${key.value}`),
    ),
    ...group(written, 'always', { kind: 'always' }, 'always'),
    ...group(written, 'onDone', { kind: 'done' }, 'onDone'),
  ];
}

function delayOf(scope: Scope, { value: key, at }: Located<string>): Amount {
  if (BEATS.test(key)) return toNumber(scope, key);
  if (/^\d+(\.\d+)?$/.test(key)) return fromMilliseconds(scope, { value: Number(key), at });
  if (/^[-.\d]/.test(key)) {
    scope.faults.error(
      at,
      `${quote(key)} is not a delay.`,
      'Write milliseconds (2500), beats (5 beats) or the name of a number.',
    );
    return 0;
  }
  const name = key.replace(/^\$/, '');
  scope.needs.push({ kind: 'delay', name, at });
  return { $: name };
}

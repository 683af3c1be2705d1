import type { Call } from '../../../src/model/basics.ts';
import type { ChartTransition, Test } from '../../../src/model/chart.ts';
import { toTicks } from '../../../src/model/time.ts';
import { builtIns } from '../../../src/vocabulary/index.ts';
import { brief } from '../ui/format.ts';

/** Without the defaults that were filled in at the end. */
export function writtenArguments({ name, args }: Call): unknown[] {
  const params = builtIns.find((entry) => entry.name === name)?.params;
  const given = Object.entries(args).filter(([, value]) => value !== undefined);
  const last = given.findLastIndex(([key, value]) => value !== params?.[key]?.default);
  return given.slice(0, Math.max(1, last + 1)).map(([, value]) => value);
}

export function callWords(call: Call): string {
  const [{ name }, values] = [call, writtenArguments(call)];
  return values.length > 0 ? `${name}(${values.map(brief).join(', ')})` : name;
}

function testWords(test: Test, nested = false): string {
  if ('name' in test) return callWords(test);
  if ('not' in test) return `not ${testWords(test.not, true)}`;
  const [parts, joiner] = 'and' in test ? [test.and, ' and '] : [test.or, ' or '];
  const words = parts.map((part) => testWords(part, true)).join(joiner);
  return nested ? `(${words})` : words;
}

export function triggerWords({ trigger }: ChartTransition): string {
  if (trigger.kind === 'event') return trigger.event;
  if (trigger.kind !== 'after') return trigger.kind;
  const { delay } = trigger;
  if (typeof delay !== 'number') return `after ${delay.$}`;
  return toTicks(delay) <= 1 ? 'next tick' : `after ${brief(delay)} s`;
}

export function transitionWords(transition: ChartTransition): string {
  const { guard } = transition;
  return triggerWords(transition) + (guard ? ` [${testWords(guard)}]` : '');
}

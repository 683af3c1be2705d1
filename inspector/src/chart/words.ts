import type { Call } from '../../../src/model/basics.ts';
import type { ChartTransition, Test } from '../../../src/model/chart.ts';
import { brief } from '../ui/format.ts';

export function callWords({ name, args }: Call): string {
  const values = Object.values(args).filter((value) => value !== undefined);
  return values.length > 0 ? `${name}(${values.map(brief).join(', ')})` : name;
}

export function testWords(test: Test, nested = false): string {
  if ('name' in test) return callWords(test);
  if ('not' in test) return `not ${testWords(test.not, true)}`;
  const [parts, joiner] = 'and' in test ? [test.and, ' and '] : [test.or, ' or '];
  const words = parts.map((part) => testWords(part, true)).join(joiner);
  return nested ? `(${words})` : words;
}

export function triggerWords({ trigger }: ChartTransition): string {
  if (trigger.kind === 'event') return trigger.event;
  if (trigger.kind !== 'after') return trigger.kind;
  return typeof trigger.delay === 'number'
    ? `after ${brief(trigger.delay)} s`
    : `after ${trigger.delay.$}`;
}

export function transitionWords(transition: ChartTransition): string {
  const { guard } = transition;
  return triggerWords(transition) + (guard ? ` [${testWords(guard)}]` : '');
}

import { test } from 'vitest';
import { edit, expectFaults } from './support.ts';

test('a chart that no archetype names is pointed out', () =>
  expectFaults(
    { 'coward.chart.yaml': '‸extends: sentry\n' },
    /warning: No archetype uses.*chart: coward/,
  ));

test('a state that ignores the end of its tree is pointed out', () =>
  expectFaults(
    {
      ...edit('sentry.chart.yaml', '  calm:', '  ‸calm:'),
      'duty.tree.mdsl': 'root { wait [5000] }',
    },
    /warning: .*does nothing when its tree "duty" ends/,
  ));

test('a state that handles the end of its tree is not', () =>
  expectFaults({
    ...edit('sentry.chart.yaml', 'noise: wary', 'noise: wary, finished: wary'),
    'duty.tree.mdsl': 'root { wait [5000] }',
  }));

test('a state named for an awareness is taken for a slip for the state that has it', () =>
  expectFaults(
    edit('sentry.chart.yaml', 'noise: wary } }', 'noise: wary, seen: curious } }\n  ‸curious: {}'),
    /error: .*no awareness.*Did you mean to change "wary"/,
  ));

import { test } from 'vitest';
import { edit, expectFaults, SMALL_PACK } from './support.ts';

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

test('a state that ignores the failure of its tree is pointed out, unless nothing in it fails', async () => {
  const chart = (mark) => ({
    'sentry.chart.yaml': edit('sentry.chart.yaml', 'noise: wary', 'noise: wary, finished: wary')[
      'sentry.chart.yaml'
    ].replace('  calm:', `  ${mark}calm:`),
  });
  await expectFaults(
    { ...chart('‸'), 'duty.tree.mdsl': 'root { action [claimDevice, 9] }' },
    /warning: .*does nothing when its tree "duty" fails/,
  );
  await expectFaults({
    ...chart(''),
    'duty.tree.mdsl': 'root { succeed { action [claimDevice, 9] } }',
  });
});

test('a vocabulary module that the manifest does not name is pointed out', () =>
  expectFaults(
    { 'pack.yaml': `‸${SMALL_PACK['pack.yaml']}`, 'vocabulary.ts': 'export {};' },
    /warning: vocabulary.ts is not loaded/,
  ));

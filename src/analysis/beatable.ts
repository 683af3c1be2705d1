import { UsageError } from '../model/errors.ts';
import { Expect } from '../model/expect.ts';
import type { Facts } from '../model/facts.ts';
import { routeSearch } from './analyse.ts';
import type { RouteReport, RouteRequest } from './route/types.ts';
import type { Setting } from './setting.ts';
import { describeRoute } from './words.ts';
import { finishNow } from './work.ts';

export interface Beatable extends RouteRequest {
  facts?: Facts;
}

type Subject = Omit<Setting, 'seed'> & { seed?: number };

const MATCHER = new Expect('expect({ pack, level }).toBeBeatable({ before: 120 })');

function search({ pack, level, seed }: Subject, wanted: Beatable): RouteReport {
  return finishNow(routeSearch({ pack, level, seed, ...wanted }, MATCHER));
}

/** Judges a scenario's `beatable` entry. Returns what is wrong, or `undefined` if it holds. */
export function judgeBeatable(wanted: boolean | Beatable, subject: Subject): string | undefined {
  try {
    const report = search(subject, typeof wanted === 'boolean' ? {} : wanted);
    return report.found === (wanted !== false) ? undefined : describeRoute(report).join('\n');
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    return error.message.split('\nFor example:')[0];
  }
}

/** The vitest matcher. A mistake in its arguments throws, so that `.not` cannot pass by one. */
export function toBeBeatable(
  received: unknown,
  wanted: Beatable = {},
): { pass: boolean; message(): string } {
  MATCHER.fields(received, 'What is expected to be beatable');
  const report = search(received as Subject, wanted);
  const headline = `${report.found ? 'did not expect' : 'expected'} the level to be beatable`;
  return { pass: report.found, message: () => [headline, '', ...describeRoute(report)].join('\n') };
}

import type { Facts } from '../model/facts.ts';
import { metres } from '../model/wording.ts';
import { formatPoint, formatTime, round } from '../scenario/format.ts';
import type { Analysis, Findings } from './analyse.ts';
import type { ExposureChange } from './exposure/compare.ts';
import { type ExposureMap, summariseExposure } from './exposure/map.ts';
import type { AlarmSpread } from './notes/types.ts';
import { WIDEST_MISS } from './route/tightest.ts';
import type { Attempt, Blockage, NoRoute, RouteReport, TightestMoment } from './route/types.ts';

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function listed(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}

export function describeConditions(facts: Facts): string {
  const given = Object.entries(facts).map(([name, value]) => `${name}=${value}`);
  return given.join(', ') || 'as written';
}

export function describeExposure(map: ExposureMap): string {
  const { never, sometimes, always, mean } = summariseExposure(map);
  return (
    `At a ${map.gait}, over ${formatTime(map.seconds)}, ${percent(never)} of the ground is never ` +
    `watched, ${percent(sometimes)} at times and ${percent(always)} always. ` +
    `An average place is watched ${percent(mean)} of the time.`
  );
}

export function describeChange({ moreWatched, lessWatched }: ExposureChange): string {
  return `${percent(moreWatched)} of the ground is watched more, and ${percent(lessWatched)} less.`;
}

function describeTightest(moment: TightestMoment | undefined): string {
  if (!moment) return `He is never within ${metres(WIDEST_MISS)} of being noticed.`;
  const when = `Tightest moment: at ${formatTime(moment.time)}, at ${formatPoint(moment.at)}`;
  if (moment.kind === 'meter') {
    const { guard, meter, level, secondsToSpare } = moment;
    const full = percent(Math.min(level, 0.99));
    return `${when}, the ${meter} of ${guard} is ${full} full, with ${formatTime(secondsToSpare)} to spare.`;
  }
  const how = moment.sensed === 'steps' ? 'heard' : 'noticed';
  return `${when}, he is ${metres(moment.metresToSpare)} from being ${how} by ${moment.guard}.`;
}

const ENDINGS: Record<Attempt['ended'], string> = {
  exhausted: 'nothing was left to try',
  'out-of-effort': 'it stopped at its limit of effort',
  unconfirmed: 'the routes that it found all failed in play',
};

function describeAttempt({ spacing, seconds, places, ended }: Attempt): string {
  const reach = `${places.toLocaleString('en-GB')} ${places === 1 ? 'place' : 'places'}`;
  return `Searched ${formatTime(seconds)} at ${metres(spacing)}: ${reach} within reach, and ${ENDINGS[ended]}.`;
}

function describeBlockage({ at, guards, watched, window }: Blockage): string {
  const how =
    window === 0
      ? 'all of the time'
      : `${percent(watched)} of the time, and safe for ${formatTime(round(window, 1))} at most`;
  return `The way is shut at ${formatPoint(at)} by ${listed(guards)}: it is watched ${how}.`;
}

function describeFailure(report: NoRoute): string[] {
  const { reason, gaits, attempts, blockages, stirredAnyway: stirred } = report;
  if (reason === 'walled-off') return ['Walls, drops or closed doors leave no way to walk there.'];
  if (reason === 'too-far') return ['It is too far to go in the time allowed.'];
  const isSeenAtOnce = attempts.every(({ places }) => places === 0) && blockages.length > 0;
  return [
    ...(isSeenAtOnce ? ['He is noticed where he starts.'] : []),
    ...(stirred
      ? [
          `${stirred.guard} is stirred at ${formatTime(stirred.time)} with no intruder there ` +
            `(${stirred.because}), so only routes that end before then count.`,
        ]
      : []),
    ...blockages.map(describeBlockage),
    ...attempts.map(describeAttempt),
    `That is no proof that there is none. It tried waiting and going at a ${gaits.join(' or a ')}, ` +
      'with no cover, lures, climbing or force.',
  ];
}

/** The verdict, and then a sentence for each thing that there is to say about it. */
export function describeRoute(report: RouteReport): string[] {
  const ends = `from ${formatPoint(report.from)} to ${formatPoint(report.to)}`;
  if (!report.found) return [`No unseen route was found ${ends}.`, ...describeFailure(report)];
  const { seconds, stretches, tightest } = report;
  const moving = stretches.reduce((sum, { leaves, arrives }) => sum + arrives - leaves, 0);
  return [
    `Found an unseen route ${ends}.`,
    `It goes ${metres(round(report.metres, 1))} in ${formatTime(round(seconds, 1))}, of which he waits ` +
      `${formatTime(round(Math.abs(seconds - moving), 1))}. It was played through, and stirred nobody.`,
    describeTightest(tightest),
  ];
}

export function describeSpread({ guard, alerted, alarm }: AlarmSpread): string {
  const last = alerted.at(-1);
  const others = `${alerted.length} ${alerted.length === 1 ? 'other' : 'others'}`;
  const word = last ? `alerts ${others} in ${formatTime(round(last.time, 1))}` : 'alerts nobody';
  const raised =
    alarm === undefined ? 'no alarm follows' : `the alarm is up in ${formatTime(round(alarm, 1))}`;
  return `${guard} ${word}; ${raised}.`;
}

function section(title: string, lines: readonly string[]): string[] {
  return [title, ...lines.map((line) => `  ${line}`), ''];
}

function describeFindings({ facts, exposure, route }: Findings, more: string[]): string[] {
  const under = Object.keys(facts).length > 0 ? ` with ${describeConditions(facts)}` : '';
  return [
    ...(exposure ? section(`Exposure${under}`, [describeExposure(exposure), ...more]) : []),
    ...(route ? section(`Route${under}`, describeRoute(route)) : []),
  ];
}

/** The whole report, as the command prints it. */
export function describeAnalysis(analysis: Analysis): string[] {
  const { comparison, notes, spread = [], untried = 0 } = analysis;
  const change = comparison?.change ? [describeChange(comparison.change)] : [];
  const remarks = notes?.map(({ message }) => message) ?? [];
  const rest = untried > 0 ? [`${untried} more guards were not tried.`] : [];
  return [
    ...describeFindings(analysis, []),
    ...(comparison ? describeFindings(comparison, change) : []),
    ...(notes ? section('Notes', remarks.length > 0 ? remarks : ['Nothing to remark.']) : []),
    ...(spread.length > 0
      ? section('How an alarm spreads', [...spread.map(describeSpread), ...rest])
      : []),
  ];
}

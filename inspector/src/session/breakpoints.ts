import { signal } from '@preact/signals';
import { isInside } from '../../../src/model/chart.ts';
import type { WorldEvent } from '../../../src/model/events.ts';
import type { Trace } from '../../../src/model/views.ts';
import type { NodeTrace } from './recollection.ts';
import type { Happenings } from './session.ts';

/** A place in an archetype's chart or trees. */
export type Site = { archetype: string; label: string } & (
  | { kind: 'state'; path: string }
  | { kind: 'transition'; id: string }
  | { kind: 'node'; tree: string; node: number }
);

export interface Breakpoint {
  site: Site;
  enabled: boolean;
  /** Left out, it stops for every guard of the archetype. */
  guard?: string;
  /** Of a node. */
  change: NodeTrace['change'];
}

export interface Hit {
  breakpoint: Breakpoint;
  guard: string;
}

export const breakpoints = signal<Breakpoint[]>([]);

export function breakpointAt(site: Site): Breakpoint | undefined {
  const wanted = JSON.stringify(site);
  return breakpoints.value.find((each) => JSON.stringify(each.site) === wanted);
}

export function toggleBreakpoint(site: Site): void {
  const existing = breakpointAt(site);
  breakpoints.value = existing
    ? breakpoints.value.filter((each) => each !== existing)
    : [...breakpoints.value, { site, enabled: true, change: 'entered' }];
}

export function changeBreakpoint(old: Breakpoint, change: Partial<Breakpoint>): void {
  breakpoints.value = breakpoints.value.map((each) =>
    each === old ? { ...old, ...change } : each,
  );
}

function enters(event: WorldEvent, guard: string, path: string): boolean {
  const holds = (states: string): boolean => states.split(' + ').some((one) => isInside(one, path));
  return (
    event.type === 'transition' && event.guard === guard && holds(event.to) && !holds(event.from)
  );
}

function trips({ site, change }: Breakpoint, trace: Trace, events: readonly WorldEvent[]): boolean {
  if (trace.type === 'node') {
    const isNode = site.kind === 'node' && site.tree === trace.tree && site.node === trace.node;
    return isNode && trace.change === change;
  }
  if (site.kind === 'transition') return trace.transitions.includes(site.id);
  return site.kind === 'state' && events.some((event) => enters(event, trace.guard, site.path));
}

export function findHit({ events, traces }: Happenings): Hit | undefined {
  for (const breakpoint of breakpoints.peek().filter(({ enabled }) => enabled)) {
    const trace = traces.find(
      (each) =>
        each.archetype === breakpoint.site.archetype &&
        each.guard === (breakpoint.guard ?? each.guard) &&
        trips(breakpoint, each, events),
    );
    if (trace) return { breakpoint, guard: trace.guard };
  }
  return undefined;
}

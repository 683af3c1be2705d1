import { signal } from '@preact/signals';
import { type ChartState, isInside, statesOf } from '../../../src/model/chart.ts';
import type { WorldEvent } from '../../../src/model/events.ts';
import type { Pack } from '../../../src/model/pack.ts';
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

function endsUpIn(event: WorldEvent, guard: string, path: string): boolean {
  const holds = (states: string): boolean => states.split(' + ').some((one) => isInside(one, path));
  return (
    event.type === 'transition' && event.guard === guard && holds(event.to) && !holds(event.from)
  );
}

/** A state that he only passes through, by an `always`, is in no event. */
function leadsInto(root: ChartState, taken: string[], path: string): boolean {
  return statesOf(root)
    .filter((state) => !isInside(state.path, path))
    .flatMap(({ transitions }) => transitions)
    .some(({ id, targets }) => taken.includes(id) && targets.some((to) => isInside(to, path)));
}

export function findHit({ events, traces }: Happenings, pack: Pack | undefined): Hit | undefined {
  function trips({ site, change, guard }: Breakpoint, trace: Trace): boolean {
    if (trace.archetype !== site.archetype || trace.guard !== (guard ?? trace.guard)) return false;
    if (trace.type === 'node') {
      const isNode = site.kind === 'node' && site.tree === trace.tree && site.node === trace.node;
      return isNode && trace.change === change;
    }
    if (trace.type !== 'chart') return false;
    if (site.kind !== 'state')
      return site.kind === 'transition' && trace.transitions.includes(site.id);
    const root = pack?.archetypes[site.archetype]?.chart.root;
    if (root && leadsInto(root, trace.transitions, site.path)) return true;
    return events.some((event) => endsUpIn(event, trace.guard, site.path));
  }

  for (const breakpoint of breakpoints.peek().filter(({ enabled }) => enabled)) {
    const trace = traces.find((each) => trips(breakpoint, each));
    if (trace) return { breakpoint, guard: trace.guard };
  }
  return undefined;
}

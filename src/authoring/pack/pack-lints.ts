import { ENGINE_EVENTS } from '../../model/chart.ts';
import type { CompiledChart } from '../chart/compile.ts';
import { nameOfState } from '../chart/states.ts';
import type { Faults } from '../text/faults.ts';
import type { Position } from '../text/position.ts';
import { either, nearest, quote } from '../text/suggest.ts';
import type { CompiledArchetype } from './archetypes.ts';
import { ENGINE_DEEDS } from './rules.ts';
import type { Scope } from './scope.ts';

/** What fills meters besides senses and their bands. */
const OTHER_FEEDS = ['footsteps', 'doubt'];

/** Whether a key of `on` takes an event, as in XState: `*` takes any, and `alarm.*` a family. */
function takes(key: string, event: string): boolean {
  if (key === '*' || key === event) return true;
  return key.endsWith('.*') && `${event}.`.startsWith(key.slice(0, -1));
}

/** `declared` are the events that the manifest says the game sends. */
export function lintEvents(
  { faults, sent }: Scope,
  charts: CompiledChart[],
  declared: string[],
  isWhole: boolean,
): void {
  const sendable = new Set([
    ...Object.keys(ENGINE_EVENTS),
    ...declared,
    ...sent.map(({ value }) => value),
  ]);
  const keys = charts.flatMap(({ handled }) => handled);
  const handled = new Set(keys.map(({ value }) => value));
  const explained = new Set<string | undefined>();
  for (const { value: key, at } of keys) {
    if (faults.isFull || sendable.has(key) || [...sendable].some((event) => takes(key, event))) {
      continue;
    }
    const meant = nearest(key, sendable);
    explained.add(meant);
    if (key === '') {
      faults.error(
        at,
        'An event needs a name.',
        'For a transition with no event, XState 5 has "always".',
      );
    } else if (meant || (isWhole && !faults.mayHaveLost(key))) {
      const remedy =
        'Name it in the "sends" of a sound, deed, thing or meter. If the game sends it, list it under "events" in the pack.';
      faults.error(
        at,
        `Nothing sends the event ${quote(key)}.`,
        meant ? `Did you mean ${quote(meant)}?` : remedy,
      );
    }
  }
  const wildcards = [...handled].filter((key) => key.endsWith('*'));
  for (const { value: event, at } of isWhole && charts.length > 0 ? sent : []) {
    if (handled.has(event) || explained.has(event) || wildcards.some((key) => takes(key, event))) {
      continue;
    }
    if (faults.mayHaveLost(event)) continue;
    const meant = nearest(event, handled);
    faults.warn(
      at,
      `No chart handles the event ${quote(event)}.`,
      meant && `Did you mean ${quote(meant)}?`,
    );
  }
}

export function lintFeeds({ faults, feeds, bands, names }: Scope): void {
  const known = new Set([...names.sense, ...bands, ...OTHER_FEEDS]);
  for (const { value, at } of feeds) {
    if (!faults.mayHaveLost(value)) faults.known(at, 'sense or band', value, known);
  }
}

/** An inherited state is a fault only if none of the charts that have it can reach it. */
export function lintReach(charts: CompiledChart[], faults: Faults): void {
  const keyOf = ({ file, offset }: Position): string => `${file.path}:${offset}`;
  const fine = new Set(charts.flatMap(({ reached }) => [...reached].map(({ at }) => keyOf(at))));
  for (const draft of charts.flatMap(({ drafts }) => drafts)) {
    if (fine.has(keyOf(draft.at)) || (draft.parent && !fine.has(keyOf(draft.parent.at)))) continue;
    faults.error(
      draft.at,
      `${nameOfState(draft)} is unreachable.`,
      'Make it the target of a transition, or take it out.',
    );
  }
}

/** The game takes for granted that the engine's own deeds work on everyone. */
export function lintMortality(
  { chart, compiled, written }: CompiledArchetype,
  inflicts: Record<string, string | undefined>,
  faults: Faults,
): void {
  if (!chart || faults.isDamaged(chart.at.file) || written.abstract) return;
  const ignored = Object.keys(ENGINE_DEEDS)
    .filter((deed) => !Object.hasOwn(compiled.suffers, deed))
    .flatMap((deed) => inflicts[deed] ?? [])
    .filter((event) => !chart.handled.some(({ value }) => takes(value, event)));
  if (ignored.length === 0) return;
  const hint =
    'Handle each under "on", or say that he is immune, as in "suffers: { kill: ignore }".';
  faults.warn(chart.at, `This chart does nothing on ${either(ignored.map(quote))}.`, hint);
}

import { AWARENESSES } from '../../model/basics.ts';
import { statesOf } from '../../model/chart.ts';
import type { Faults } from '../text/faults.ts';
import { itemsOf, keyPositionOf, keysOf, type Located, writtenKeys } from '../text/position.ts';
import { either, nearest, quote } from '../text/suggest.ts';
import { ENGINE_TAGS, isLeaf, lineOf, nameOfState, regionsOf, type StateDraft } from './states.ts';

/** Faults of single states. */
export function lintState(draft: StateDraft, faults: Faults): void {
  const { state, written, parent } = draft;
  lintAwareness(draft, faults);
  for (const { value, at } of keysOf(written.meta)) {
    if (!state.tree && nearest(value, ['tree'])) {
      faults.error(at, `Unknown key ${quote(value)}.`, 'Did you mean "tree"?');
    }
  }
  if (written.onDone && !canFinish(draft)) {
    faults.error(
      keyPositionOf(written, 'onDone'),
      '"onDone" waits for a final child, and this state has none.',
      'To act when its tree ends, handle the event "finished".',
    );
  }
  if (state.type !== 'history' && writtenKeys(written).includes('target')) {
    faults.error(
      keyPositionOf(written, 'target'),
      'Only a history state has a "target".',
      'To pass straight on, use "always".',
    );
  }
  if (state.type === 'history' && parent?.first === draft && !written.target) {
    faults.error(
      draft.at,
      'A history state that is "initial" needs a "target" for the first time.',
    );
  }
}

function canFinish(draft: StateDraft): boolean {
  const regions = regionsOf(draft);
  if (draft.state.type === 'parallel') {
    return regions.every((region) => region.state.type === 'final' || canFinish(region));
  }
  return regions.some(({ state }) => state.type === 'final');
}

/** The tags of a state that are probably slips for the engine's own. */
function misspeltTags({ written }: StateDraft): (Located<string> & { meant: string })[] {
  return itemsOf(written, 'tags').flatMap((tag) => {
    const meant = nearest(tag.value, ENGINE_TAGS);
    return meant && meant !== tag.value ? [{ ...tag, meant }] : [];
  });
}

function lintAwareness(draft: StateDraft, faults: Faults): void {
  const isLacking = !hasAwareness(draft);
  for (const { value, at, meant } of misspeltTags(draft)) {
    const message = `The engine does not know the tag ${quote(value)}.`;
    faults[isLacking ? 'error' : 'warn'](at, message, `Did you mean ${quote(meant)}?`);
  }
  const isExplained =
    lineOf(draft).some((one) => misspeltTags(one).length > 0) ||
    ENGINE_TAGS.some((tag) => faults.mayHaveLost(tag));
  if (!isLeaf(draft) || !isLacking || isExplained) return;
  const tagIt = `Give it or a parent one of the tags ${either(AWARENESSES)}.`;
  const meant = namesakeOf(draft);
  const hint = meant
    ? `Did you mean to change ${quote(meant)}? Write it at that place. ${tagIt}`
    : tagIt;
  faults.error(draft.at, `${nameOfState(draft)} has no awareness.`, hint);
}

/** In a chart that extends another, a state written at the wrong place becomes a new, bare one. */
function namesakeOf(draft: StateDraft): string | undefined {
  const { key } = draft.state;
  return lineOf(draft)
    .flatMap(({ state }) => statesOf(state))
    .find((other) => other !== draft.state && (other.key === key || other.awareness === key))?.path;
}

/** Its own tags, an ancestor's, or another region that is active with it, give him one. */
function hasAwareness(draft: StateDraft): boolean {
  return lineOf(draft).some(
    (one) => one.state.awareness || (one.state.type === 'parallel' && givesAwareness(one)),
  );
}

function givesAwareness(draft: StateDraft): boolean {
  if (draft.state.awareness) return true;
  if (draft.state.type === 'parallel') return regionsOf(draft).some(givesAwareness);
  return draft.state.type === 'compound' && regionsOf(draft).every(givesAwareness);
}

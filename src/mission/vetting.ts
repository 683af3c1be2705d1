import type { ActionEntry, ConditionEntry, Outcome } from '../mind/entries.ts';
import { Expect } from '../model/expect.ts';
import type { Declaration } from '../model/vocabulary.ts';
import type { Sense, Verdict } from '../senses/sense.ts';
import type { Guard } from './guard.ts';

const OUTCOME = new Expect('return false, true or nothing, or { kept: 1 } if it has an update');
const ANSWER = new Expect('test: (guard) => guard.awareness === "curious"');
const VERDICT = new Expect("return { sensed: true, why: () => 'he was near' }");
const REACH = new Expect('reach: ({ range }) => range');

/**
 * A user's entry, made to throw where it would return something that could spoil a tick or a save.
 * It is then reported like any other fault of that entry.
 */
export function vetted(entry: Declaration): Declaration {
  if (entry.kind === 'action') return vettedAction(entry as ActionEntry<Guard>);
  if (entry.kind === 'sense') return vettedSense(entry as Sense);
  return vettedCondition(entry as ConditionEntry<Guard>);
}

function vettedAction(action: ActionEntry<Guard>): ActionEntry<Guard> {
  const { update, exit } = action;
  const vet = (outcome: Outcome): Outcome => {
    if (outcome === undefined || typeof outcome === 'boolean') return outcome;
    OUTCOME.fields(prompt(outcome, OUTCOME), 'What it returns', ['kept', 'until']);
    if (!update) OUTCOME.refuse('It cannot keep running, since it has no update.');
    OUTCOME.plain(outcome.kept, 'kept');
    OUTCOME.number(outcome.until ?? 0, 'until', 0, Number.POSITIVE_INFINITY);
    return outcome;
  };
  return {
    ...action,
    run: (...args) => vet(action.run(...args)),
    update: update && ((...args) => vet(update.apply(action, args))),
    exit: exit && ((...args) => prompt(exit.apply(action, args), OUTCOME)),
  };
}

function vettedCondition(condition: ConditionEntry<Guard>): ConditionEntry<Guard> {
  return { ...condition, test: (...args) => prompt(condition.test(...args), ANSWER) };
}

function vettedSense(sense: Sense): Sense {
  return {
    ...sense,
    reach(...args) {
      const reach = prompt(sense.reach(...args), REACH);
      return REACH.number(reach, 'Its reach', 0, Number.POSITIVE_INFINITY);
    },
    perceive: (...args) => vettedVerdict(prompt(sense.perceive(...args), VERDICT)),
  };
}

function vettedVerdict(verdict: Verdict): Verdict {
  VERDICT.fields(verdict, 'Its verdict', ['sensed', 'band', 'rate', 'fooled', 'figures', 'why']);
  const { sensed, fooled, band, rate = 1, figures = {}, why } = verdict;
  VERDICT.boolean(sensed, 'sensed');
  VERDICT.callable(why, 'why');
  if (!sensed && !fooled) return verdict;

  // These go into events and saves, later in the tick.
  if (band !== undefined) VERDICT.text(band, 'band');
  VERDICT.number(rate, 'rate');
  VERDICT.plain(figures, 'figures');
  const because = why(() => '');
  VERDICT.that(typeof because === 'string', 'What why returns', 'text', because);
  return verdict;
}

/** A tick cannot wait. */
function prompt<Result>(result: Result, expect: Expect): Result {
  if (!(result instanceof Promise)) return result;
  // Left alone, its rejection would end a Node process.
  result.catch(() => {});
  return expect.refuse('It returned a promise. An entry cannot be async.');
}

import type { Source } from '../model/basics.ts';
import type { UsageError } from '../model/errors.ts';
import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { Scenario } from '../model/written/scenario/scenario.ts';

/** A scenario with the data that it plays on. */
export interface Playable {
  scenario: Scenario;
  pack: Pack;
  level: Level;
}

/** A script entry that the world refused, or a walk with no way through. */
export class ScriptError extends Error {
  override readonly name = 'ScriptError';
  readonly source: Source | undefined;

  constructor(message: string, source: Source | undefined, options?: ErrorOptions) {
    super(message, options);
    this.source = source;
  }
}

/** Why the world refused a call, without the example that is meant for programmers. */
export function problemOf(error: UsageError): string {
  return error.message.replace(/\nFor example:.*/s, '');
}

/** The scenario's name, and its case's if it has one. */
export function titleOf(scenario: Scenario): string {
  return scenario.case === undefined ? scenario.name : `${scenario.name}: ${scenario.case}`;
}

import type { Declaration, ParameterTypes } from '../../model/vocabulary.ts';
import { builtIns } from '../../vocabulary/index.ts';
import type { Faults } from '../text/faults.ts';
import { isMap, type Position } from '../text/position.ts';
import { quote, suggest } from '../text/suggest.ts';

const KINDS: unknown[] = ['action', 'condition', 'sense'];

/** How the reference page and messages speak of each type of parameter. */
export const PARAMETER_TYPES: Record<keyof ParameterTypes, string> = {
  number: 'A number, `5 beats`, a percentage, or `$name`.',
  boolean: 'True or false.',
  text: 'Any text.',
  value: 'Text, a number, true, false or null.',
  place: 'One of `interest`, `target` (what he last picked or claimed), `post` and `partner`.',
  gait: 'One of `crouch`, `walk` and `run`.',
  match: 'Facts and their values, as a map or a list of maps.',
  bands: 'A list of `{ name, upTo, misses }`, nearest first.',
  sound: "One of the pack's sounds.",
  thing: "One of the pack's things.",
  fact: "One of the pack's facts, or one that the engine works out.",
  meter: "One of the archetype's meters.",
  event: 'An event to send to a chart.',
  delay: 'A name that the chart uses as a key of `after`.',
};

/** The actions, conditions and senses among a module's exports, alone or in lists. */
export function entriesOf(
  exported: object,
  namedAt: Position,
  faults: Faults,
): Declaration[] | undefined {
  const errors = faults.errorCount;
  const values = new Set(Object.values(exported).flat());
  const entries = [...values].filter(
    (value) => isMap(value) && KINDS.includes(value.kind),
  ) as Declaration[];
  if (entries.length === 0) {
    faults.error(
      namedAt,
      'This module exports no action, condition or sense.',
      'Export what defineAction, defineCondition or defineSense returns.',
    );
  }
  const taken = new Set(builtIns.map(({ kind, name }) => `${kind} ${name}`));
  for (const { kind, name, params } of entries) {
    if (typeof name !== 'string' || !isMap(params)) {
      faults.error(
        namedAt,
        `An exported ${kind} lacks "name" or "params".`,
        'Make it with defineAction, defineCondition or defineSense.',
      );
      continue;
    }
    if (taken.has(`${kind} ${name}`)) {
      faults.error(
        namedAt,
        `The ${kind} ${quote(name)} is already defined.`,
        'Give yours another name.',
      );
    }
    taken.add(`${kind} ${name}`);
    for (const [key, param] of Object.entries(params)) {
      const type = String(param?.type);
      if (Object.hasOwn(PARAMETER_TYPES, type)) continue;
      faults.error(
        namedAt,
        `The parameter ${quote(key)} of ${quote(name)} has the unknown type ${quote(type)}.`,
        suggest(type, Object.keys(PARAMETER_TYPES)),
      );
    }
  }
  return faults.errorCount === errors ? entries : undefined;
}

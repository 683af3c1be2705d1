import type { Declaration } from '../model/vocabulary.ts';
import { absence } from '../senses/absence.ts';
import { hearing } from '../senses/hearing.ts';
import { presence } from '../senses/presence.ts';
import { recognition } from '../senses/recognition.ts';
import { sight } from '../senses/sight.ts';
import * as attention from './actions/attention.ts';
import * as errands from './actions/errands.ts';
import * as handling from './actions/handling.ts';
import * as looking from './actions/looking.ts';
import * as moving from './actions/moving.ts';
import * as picking from './actions/picking.ts';
import * as searching from './actions/searching.ts';
import * as telling from './actions/telling.ts';
import * as awareness from './conditions/awareness.ts';
import * as circumstances from './conditions/circumstances.ts';

const actions = [moving, looking, picking, attention, telling, errands, searching, handling];
const conditions = [awareness, circumstances];
const senses = [sight, hearing, presence, recognition, absence];

/** Bundlers and Node list a module's exports in different orders. */
function byName(a: Declaration, b: Declaration): number {
  return a.name < b.name ? -1 : 1;
}

/** Everything that a chart, a tree or an archetype may name without declaring it. */
export const builtIns: readonly Declaration[] = [
  ...[...actions, ...conditions].flatMap((file) => Object.values<Declaration>(file).sort(byName)),
  ...senses,
];

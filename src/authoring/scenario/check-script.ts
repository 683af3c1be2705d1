import type { IntruderChange } from '../../model/inputs.ts';
import { isAmong } from '../../model/pack-events.ts';
import { SCRIPT_KINDS } from '../../model/written/scenario/kinds.ts';
import type { ScriptEntry } from '../../model/written/scenario/script.ts';
import { checkFacts } from '../level/compile.ts';
import { keyPositionOf, positionOf, writtenKeys } from '../text/position.ts';
import { quote } from '../text/suggest.ts';
import { checkKind, type ScenarioNames } from './names.ts';

export function checkIntruder(intruder: IntruderChange, names: ScenarioNames): void {
  names.check(intruder, 'cover', 'cover');
  names.checkPlace(intruder, 'at');
  names.checkKeys(intruder.notoriety, 'zone', names.of('zone'));
}

export function checkScriptEntry(entry: ScriptEntry, names: ScenarioNames): void {
  const { faults, pack } = names;
  checkKind(entry, { kinds: SCRIPT_KINDS, always: ['time'] }, faults);
  names.check(entry, 'sound', 'sound');
  names.check(entry, 'by', 'intruder', 'guard');
  names.check(entry, 'intruder', 'intruder');
  names.check(entry, 'removeIntruder', 'intruder');
  names.check(entry, 'guard', 'guard');
  names.check(entry, 'removeGuard', 'guard');
  names.check(entry, 'does', 'deed');
  names.check(entry, 'target', 'guard', 'body', 'light');
  names.check(entry, 'in', 'zone', 'region');
  names.check(entry, 'alert', 'zone');
  names.check(entry, 'door', 'door');
  names.check(entry, 'light', 'light');
  names.checkPlace(entry, 'at');
  names.checkPlace(entry, 'moveTo', entry.straight ? 'warn' : 'error');
  if (entry.facts) checkFacts(entry.facts, pack, faults);
  if (entry.addIntruder) checkIntruder(entry.addIntruder, names);
  if (entry.set) checkSet(entry, entry.set, names);
  const { send } = entry;
  if (send) {
    const events = names.events;
    if (!isAmong(send, events)) faults.known(positionOf(entry, 'send'), 'event', send, events);
  }
  if (entry.addGuard) {
    names.check(entry.addGuard, 'archetype', 'archetype');
    names.check(entry.addGuard, 'traits', 'trait');
    names.check(entry.addGuard, 'partner', 'guard');
  }
}

function checkSet(entry: ScriptEntry, set: IntruderChange, names: ScenarioNames): void {
  const { faults } = names;
  checkIntruder(set, names);
  if (entry.guard && entry.intruder) {
    faults.error(positionOf(entry), 'One entry sets a guard or an intruder, not both.');
  }
  const keys = writtenKeys(set);
  const suits = (key: string): boolean => key === 'at' || (key === 'facing') === !!entry.guard;
  for (const key of keys.filter((each) => !suits(each))) {
    const who = entry.guard ? 'A guard' : 'An intruder';
    faults.error(keyPositionOf(set, key), `${who} has no ${quote(key)} to set.`);
  }
  if (entry.guard && !keys.includes('at')) {
    faults.error(positionOf(set), 'Placing a guard needs "at".');
  }
}

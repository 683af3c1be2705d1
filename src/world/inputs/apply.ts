import type { Mission } from '../../mission/mission.ts';
import { Expect } from '../../model/expect.ts';
import type { Input } from '../../model/inputs.ts';
import { guardInputs } from './guards.ts';
import type { Handler, Handlers } from './handler.ts';
import { intruderInputs } from './intruders.ts';
import { levelInputs } from './level.ts';

const HANDLERS: Handlers<Input['type']> = { ...intruderInputs, ...guardInputs, ...levelInputs };
const APPLY = new Expect("world.apply({ type: 'alert', zone: 'level' })");

export function applyInput(mission: Mission, input: Input, now: number): void {
  APPLY.fields(input, 'The input');
  const handler = APPLY.key(input.type, 'type of input', HANDLERS) as Handler<Input['type']>;
  handler.expect.fields(input, 'The call', handler.fields);
  handler.apply(mission, input, handler.expect, now);
}

export function expectOf(type: Input['type']): Expect {
  return HANDLERS[type].expect;
}

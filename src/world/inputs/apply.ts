import type { Mission } from '../../mission/mission.ts';
import type { Input } from '../../model/inputs.ts';
import { Expect } from '../expect.ts';
import { guardInputs } from './guards.ts';
import type { Handler, Handlers } from './handler.ts';
import { intruderInputs } from './intruders.ts';
import { levelInputs } from './level.ts';

const HANDLERS: Handlers<Input['type']> = { ...intruderInputs, ...guardInputs, ...levelInputs };
const APPLY = new Expect("world.apply({ type: 'alert', zone: 'level' })");

export function applyInput(mission: Mission, input: Input, now: number): void {
  APPLY.fields(input, 'The input');
  const handler = APPLY.key(input.type, 'type of input', HANDLERS) as Handler<Input['type']>;
  handler.apply(mission, input, handler.expect, now);
}

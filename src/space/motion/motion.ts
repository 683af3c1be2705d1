import type { Motion, MotionOptions } from '../types.ts';
import { GameMotion } from './game-motion.ts';
import { OwnMotion } from './own-motion.ts';

export function createMotion<Owner>(options: MotionOptions<Owner>): Motion<Owner> {
  return options.announce ? new GameMotion(options) : new OwnMotion(options);
}

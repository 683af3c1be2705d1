import type { PointLike } from '../geometry/point.ts';
import type { Gait } from './basics.ts';
import type { Facts } from './facts.ts';

export interface IntruderChange {
  at?: PointLike;
  gait?: Gait;
  /** `null` takes it off. */
  cover?: string | null;
  /** Inside a hiding place, where only a search finds him. */
  hidden?: boolean;
  /** From 0 to 1, by zone. */
  notoriety?: Record<string, number>;
  /** He is put at `at` without a sound, and stands still there. */
  jump?: boolean;
}

export interface NewIntruder extends Omit<IntruderChange, 'jump'> {
  id: string;
  at: PointLike;
}

export interface NewGuard {
  id: string;
  archetype: string;
  at: PointLike;
  facing?: number;
  route?: readonly (PointLike | { at: PointLike; pause?: number; facing?: number })[];
  partner?: string;
  named?: boolean;
  traits?: readonly string[];
  numbers?: Record<string, number>;
}

export const NEW_GUARD_FIELDS = [
  'id',
  'archetype',
  'at',
  'facing',
  'route',
  'partner',
  'named',
  'traits',
  'numbers',
] as const satisfies (keyof NewGuard)[];

export interface DeedDetails {
  /** A guard, a body or a light. */
  target?: string;
  /** Where it is aimed, when it has no target. */
  at?: PointLike;
}

/** Everything that a game can do to a world, as plain data. A recording is a list of these. */
export type Input =
  | { type: 'add-intruder'; intruder: NewIntruder }
  | { type: 'update-intruder'; intruder: string; change: IntruderChange }
  | { type: 'remove-intruder'; intruder: string }
  | { type: 'add-guard'; guard: NewGuard }
  | { type: 'remove-guard'; guard: string }
  | { type: 'sound'; sound: string; at: PointLike; by?: string }
  | ({ type: 'deed'; deed: string; intruder?: string } & DeedDetails)
  | { type: 'facts'; facts: Facts; in?: string }
  | { type: 'alert'; zone: string }
  | { type: 'door'; door: string; open: boolean }
  | { type: 'light'; light: string; lit: boolean }
  | { type: 'next-phase' }
  | { type: 'send'; guard: string; event: string; at?: PointLike; intruder?: string }
  | { type: 'place-guard'; guard: string; at: PointLike; facing?: number }
  | { type: 'answer'; order: number; outcome: 'arrived' | 'failed' };

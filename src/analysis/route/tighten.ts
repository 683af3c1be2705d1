import { distance, type Point } from '../../geometry/point.ts';
import { toTicks } from '../../model/time.ts';
import { SAMPLE } from '../watch/quiet-run.ts';
import type { Hazards } from './hazards.ts';
import type { Pass } from './passes.ts';
import { type Move, positionAt } from './plan.ts';
import type { Probes } from './probes.ts';
import type { Slip } from './trial.ts';

/** Ticks before and after a slip for which its place is barred. */
const BARRED_BEFORE = 2 * SAMPLE;
const BARRED_AFTER = toTicks(0.5);
/** What is left of the allowance for meters after one has filled in play. */
const METER_TIGHTENING = 0.95;

interface Tightenable {
  start: Point;
  hazards: Hazards;
  probes: Probes;
  pass: Pass;
}

/** Changes the rules so that the next search does not make the same slip. */
export function tighten(slip: Slip, moves: readonly Move[], rules: Tightenable): void {
  const { start, hazards, probes, pass } = rules;
  const { at: print, gradual } = slip;
  if (gradual) pass.fullest *= METER_TIGHTENING;

  const latestFirst = moves.filter(({ leaves }) => leaves <= slip.tick).reverse();
  const offPrint = (move: Move): number => (print ? distance(move.to, print) : 0);
  const [move] = latestFirst.sort((a, b) => offPrint(a) - offPrint(b));
  const tick = print && move ? move.arrives : slip.tick;
  const isNews = probes.doubt(print ?? (move ? positionAt(move, tick) : start));
  if (!isNews && !gradual) {
    hazards.bar(move?.to ?? start, { from: tick - BARRED_BEFORE, to: tick + BARRED_AFTER });
  }
}

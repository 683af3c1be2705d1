import { ahead, bearing, type Point, turnBetween } from '../../geometry/point.ts';
import type { Gait } from '../../model/basics.ts';
import type { Pack } from '../../model/pack.ts';
import { CLEARANCE } from '../../space/body.ts';
import type { Footing } from '../../space/walking/footing.ts';
import type { Watch } from '../watch/watch.ts';
import type { Work } from '../work.ts';
import type { Pass } from './passes.ts';
import { type Move, positionAt, type Rehearsal, ticksToCover } from './plan.ts';

export interface SmoothOptions {
  pack: Pack;
  /** Slowest first. */
  gaits: readonly Gait[];
  footing: Footing;
  rehearsal: Rehearsal;
  watch: Watch;
  pass: Pass;
}

/** Metres. */
const ELBOW_ROOM = 0.6;
/** Degrees. Rounded points along one line turn by less. */
const STRAIGHT_ON = 0.5;

/** Makes one move of each run of them that goes straight on, without a pause or a change of gait. */
export function joined(moves: readonly Move[], footing: Footing): Move[] {
  const result: Move[] = [];
  for (const move of moves) {
    const last = result.at(-1);
    const goesOn =
      last?.gait === move.gait &&
      last.arrives === move.leaves &&
      Math.abs(turnBetween(bearing(last.from, last.to), bearing(move.from, move.to))) <
        STRAIGHT_ON &&
      footing.isDirect(last.from, move.to, CLEARANCE);
    if (goesOn) result[result.length - 1] = { ...last, to: move.to, arrives: move.arrives };
    else result.push(move);
  }
  return result;
}

/** Cuts the corners that only the grid called for. He leaves each remaining corner as before. */
export function* smoothed(moves: readonly Move[], options: SmoothOptions): Work<Move[]> {
  const result: Move[] = [];
  for (let first = 0; first < moves.length; ) {
    yield { stage: 'Straightening the route', share: first / moves.length };
    const start = moves[first] as Move;
    const since = result.at(-1)?.arrives ?? 0;
    let [best, end] = [start, first];
    // The stride doubles while shortcuts hold, and halves once one has failed.
    for (let stride = 1, isGrowing = true; stride >= 1 && end < moves.length - 1; ) {
      const last = Math.min(end + stride, moves.length - 1);
      const { to, arrives } = moves[last] as Move;
      const due = moves[last + 1]?.leaves ?? arrives;
      const cut = shortcut(start, to, { since, due }, options);
      if (cut) [best, end] = [cut, last];
      else isGrowing = false;
      stride = isGrowing ? stride * 2 : Math.floor(stride / 2);
    }
    result.push(best);
    first = end + 1;
  }
  return result;
}

/** A straight move that is safe, along with the waits at its ends, between two ticks. */
function shortcut(
  start: Move,
  to: Point,
  { since, due }: { since: number; due: number },
  options: SmoothOptions,
): Move | undefined {
  const { pack, gaits, footing, rehearsal, pass } = options;
  const { from } = start;
  if (!footing.isDirect(from, to, CLEARANCE)) return undefined;
  const canWait = (at: Point, leaves: number, arrives: number): boolean =>
    arrives <= leaves ||
    rehearsal.isQuiet({ from: at, to: at, gait: gaits[0] as Gait, leaves, arrives }, pass.slack);

  for (const gait of gaits) {
    const ticks = ticksToCover(from, to, pack.gaits[gait].speed);
    for (const leaves of new Set([start.leaves, due - ticks])) {
      const move = { from, to, gait, leaves, arrives: leaves + ticks };
      const holds =
        leaves >= since &&
        move.arrives <= due &&
        rehearsal.isQuiet(move, pass.slack) &&
        canWait(from, start.leaves, leaves) &&
        canWait(to, move.arrives, due) &&
        !brushesAGuard(move, options) &&
        (pass.wariness === 0 || hasElbowRoom(move, options));
      if (holds) return move;
    }
  }
  return undefined;
}

/** The same move a little to either side would do too, where no wall is in the way. */
function hasElbowRoom(move: Move, { footing, rehearsal }: SmoothOptions): boolean {
  const heading = bearing(move.from, move.to);
  return [heading - 90, heading + 90].every((side) => {
    const [from, to] = [ahead(move.from, side, ELBOW_ROOM), ahead(move.to, side, ELBOW_ROOM)];
    const isOpen = footing.isDirect(move.from, from, 0) && footing.isDirect(from, to, 0);
    return !isOpen || rehearsal.isQuiet({ ...move, from, to }, 0);
  });
}

function brushesAGuard(move: Move, { watch, pass }: SmoothOptions): boolean {
  for (let tick = move.leaves; tick <= move.arrives && pass.berth > 0; tick += 12) {
    const crowded = watch.crowdedAt(positionAt(move, tick), pass.berth);
    if (crowded.some(({ from, to }) => from <= tick && tick < to)) return true;
  }
  return false;
}

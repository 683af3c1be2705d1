import { type Point, TOLERANCE } from '../../geometry/point.ts';
import type { Gait } from '../../model/basics.ts';
import type { Pack } from '../../model/pack.ts';
import { TICKS_PER_SECOND } from '../../model/time.ts';
import { SAMPLE } from '../watch/quiet-run.ts';
import { AT_ONCE, canStir, type Sign, signsOfMoving, type Threat } from '../watch/threat.ts';
import type { Watch } from '../watch/watch.ts';
import { between } from './landmarks.ts';

/** A straight move, in ticks. He is at `from` once tick `leaves` is done, and at `to` at `arrives`. */
export interface Move {
  from: Point;
  to: Point;
  gait: Gait;
  leaves: number;
  arrives: number;
}

/** Ticks that he stays at the goal, so that a guard who saw him arrive has time to show it. */
export const LINGER = 6;

export function ticksToCover(from: Point, to: Point, speed: number): number {
  const [dx, dy, dz] = [to[0] - from[0], to[1] - from[1], to[2] - from[2]];
  const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
  return Math.max(1, Math.ceil(((length - TOLERANCE) * TICKS_PER_SECOND) / speed));
}

export function positionAt({ from, to, leaves, arrives }: Move, tick: number): Point {
  return between(from, to, Math.min(1, Math.max(0, (tick - leaves) / (arrives - leaves))));
}

/** Ticks between the points of a move that are checked. */
const CHECK_EVERY = 3;

/** Tries moves against the recorded guards, which is far cheaper than playing them. */
export class Rehearsal {
  private readonly pack: Pack;
  private readonly watch: Watch;

  constructor(pack: Pack, watch: Watch) {
    this.pack = pack;
    this.watch = watch;
  }

  /** The first tick of a move at which he would stir someone at once, or else start to. */
  slipIn(move: Move, mayFill: boolean): number | undefined {
    return this.firstTick(move, 0, mayFill ? (threat) => threat === AT_ONCE : canStir);
  }

  /** No meter would fill either, even if he were `slack` ticks early or late. */
  isQuiet(move: Move, slack: number): boolean {
    return this.firstTick(move, slack, canStir) === undefined;
  }

  private firstTick(
    move: Move,
    slack: number,
    minds: (threat: Threat) => boolean,
  ): number | undefined {
    const { watch, pack } = this;
    const signs: Sign[] =
      move.from === move.to ? [{ of: 'person', gait: move.gait }] : signsOfMoving(pack, move.gait);
    for (let tick = move.leaves; tick <= move.arrives; tick += CHECK_EVERY) {
      const at = positionAt(move, tick);
      const looks = [Math.max(0, tick - slack), tick + SAMPLE - 1 + slack];
      const isNoticed = (sign: Sign): boolean => {
        if (sign.of !== 'print') {
          return looks.some((look) => watch.threatsAt(at, sign, look).some(minds));
        }
        const fades = tick + (pack.things[sign.kind]?.lasts ?? Infinity) * TICKS_PER_SECOND;
        return watch.dangersAt(at, sign).some(({ from, to }) => from < fades && to > tick);
      };
      if (signs.some(isNoticed)) return tick;
    }
    return undefined;
  }
}

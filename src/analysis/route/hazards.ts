import type { Point } from '../../geometry/point.ts';
import type { Gait } from '../../model/basics.ts';
import type { Pack } from '../../model/pack.ts';
import { toTicks } from '../../model/time.ts';
import { remember } from '../../space/remember.ts';
import type { Spell } from '../watch/quiet-run.ts';
import { AT_ONCE, signsOfMoving, tellsGaitsApart } from '../watch/threat.ts';
import type { Danger, Watch } from '../watch/watch.ts';

interface Known {
  /** Spells that are unsafe whatever he does there. */
  barred: Spell[];
  person: Partial<Record<Gait, Danger[]>>;
  traces: Partial<Record<Gait, Danger[]>>;
  prints?: Danger[];
}

/** All that could give him away at each point, asked of the watch only once. */
export class Hazards {
  readonly watch: Watch;
  private readonly pack: Pack;
  private readonly berth: number;
  private readonly tellsGaits: boolean;
  private readonly known = new Map<Point, Known>();

  constructor(pack: Pack, watch: Watch, berth: number) {
    this.pack = pack;
    this.watch = watch;
    this.berth = berth;
    this.tellsGaits = tellsGaitsApart(pack);
  }

  barred(at: Point): Spell[] {
    return this.knownAt(at).barred;
  }

  bar(at: Point, spell: Spell): void {
    this.knownAt(at).barred.push(spell);
  }

  ofPerson(at: Point, given: Gait): Danger[] {
    const gait = this.tellsGaits ? given : 'walk';
    const { person } = this.knownAt(at);
    person[gait] ??= this.watch.dangersAt(at, { of: 'person', gait });
    return person[gait];
  }

  /** When his steps would be heard, or the print that he leaves would be seen before it fades. */
  ofTraces(at: Point, gait: Gait): Danger[] {
    const known = this.knownAt(at);
    known.prints ??= this.printsSeen(at, gait);
    known.traces[gait] ??= [...this.watch.dangersAt(at, { of: 'steps', gait }), ...known.prints];
    return known.traces[gait];
  }

  private printsSeen(at: Point, gait: Gait): Danger[] {
    const { pack, watch } = this;
    return signsOfMoving(pack, gait).flatMap((sign) => {
      if (sign.of !== 'print') return [];
      const lasts = Math.min(watch.until, toTicks(pack.things[sign.kind]?.lasts ?? Infinity));
      const seen = watch.dangersAt(at, sign);
      return seen.map(({ from, to, guard }) => ({
        from: from - lasts,
        to,
        guard,
        threat: AT_ONCE,
      }));
    });
  }

  private knownAt(at: Point): Known {
    return remember(this.known, at, () => {
      const barred = this.berth > 0 ? this.watch.crowdedAt(at, this.berth) : [];
      return { barred, person: {}, traces: {} };
    });
  }
}

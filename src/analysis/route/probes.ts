import { distance, type Point } from '../../geometry/point.ts';
import { edgesOf } from '../../geometry/polygon.ts';
import { crossing, segment, segmentBox } from '../../geometry/segment.ts';
import { remember } from '../../space/remember.ts';
import type { Space } from '../../space/types.ts';
import { along, between } from './landmarks.ts';

/** Metres round a slip within which steps are checked along their length, and how closely. */
const DOUBTED_REACH = 1.5;
const SPACING = 0.1;

/** A step is judged by its ends, and by these points where something thin may lie between. */
export class Probes {
  private readonly space: Space;
  private readonly hasAreas: boolean;
  private readonly doubts: Point[] = [];
  /** Points that are near enough share one, and so one timetable. */
  private readonly known = new Map<string, Point>();

  constructor(space: Space) {
    this.space = space;
    this.hasAreas = space.level.regions.length + space.level.zones.length > 1;
  }

  along(from: Point, to: Point): Point[] {
    const isDoubted = this.doubts.some(
      (at) => Math.min(distance(at, from), distance(at, to)) <= DOUBTED_REACH,
    );
    const close = isDoubted ? along(from, to, SPACING).slice(1, -1) : [];
    const strips = this.hasAreas ? this.stripsCrossed(from, to) : [];
    return [...close, ...strips].map((at) => {
      const areas = this.space.areasAt(at).map(({ id }) => id);
      const key = `${at.map((value) => Math.round(value / SPACING))} ${areas}`;
      return remember(this.known, key, () => at);
    });
  }

  /** A route went wrong here. Returns whether that is news. */
  doubt(at: Point): boolean {
    const isNew = this.doubts.every((each) => distance(each, at) > DOUBTED_REACH / 3);
    if (isNew) this.doubts.push(at);
    return isNew;
  }

  /** A point in each area that a step enters and leaves again, such as a forbidden threshold. */
  private stripsCrossed(from: Point, to: Point): Point[] {
    const line = segment(from, to);
    const points: Point[] = [];
    for (const area of this.space.scenery.areas.within(segmentBox(line))) {
      const cuts = edgesOf(area.points).map((edge) => crossing(line, edge));
      const [first, second] = cuts.filter((share) => share >= 0).sort((a, b) => a - b);
      if (first !== undefined && second !== undefined) {
        points.push(between(from, to, (first + second) / 2));
      }
    }
    return points;
  }
}

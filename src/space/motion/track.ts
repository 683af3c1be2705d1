import type { Point } from '../../geometry/point.ts';

export type SavedTrack = number[];

/**
 * Where someone is, as a function of the tick. He moves in stretches of steady speed and spin, so
 * nothing need be done for him until a stretch ends. A stretch is held by its end, which brings
 * him to rest exactly where he was sent.
 */
export class Track {
  /** His place and facing from the tick `until` on. */
  x = Number.NaN;
  y = Number.NaN;
  z = Number.NaN;
  facing = Number.NaN;
  until = -1;
  /** Metres and degrees a tick before then. */
  vx = Number.NaN;
  vy = Number.NaN;
  vz = Number.NaN;
  spin = Number.NaN;

  constructor(at: Point, facing: number) {
    this.place(at, facing);
  }

  xAt(tick: number): number {
    return tick < this.until ? this.x - this.vx * (this.until - tick) : this.x;
  }

  yAt(tick: number): number {
    return tick < this.until ? this.y - this.vy * (this.until - tick) : this.y;
  }

  zAt(tick: number): number {
    return tick < this.until ? this.z - this.vz * (this.until - tick) : this.z;
  }

  pointAt(tick: number): Point {
    return [this.xAt(tick) + 0, this.yAt(tick) + 0, this.zAt(tick) + 0];
  }

  facingAt(tick: number): number {
    if (tick >= this.until || this.spin === 0) return this.facing + 0;
    return wrapped(this.facing - this.spin * (this.until - tick));
  }

  place(at: Point, facing: number): void {
    this.x = at[0];
    this.y = at[1];
    this.z = at[2];
    this.facing = facing;
    this.until = -1;
    this.vx = this.vy = this.vz = this.spin = 0;
  }

  /** Ends the stretch early. */
  stopAt(tick: number): void {
    const left = this.until - tick;
    if (left <= 0) return;
    this.facing = this.facingAt(tick);
    this.x -= this.vx * left;
    this.y -= this.vy * left;
    this.z -= this.vz * left;
    this.until = tick;
  }

  /** Starts a stretch, from rest, whose first step is taken in `tick`. */
  begin(tick: number, ticks: number): void {
    this.until = tick + ticks - 1;
    this.vx = this.vy = this.vz = this.spin = 0;
  }

  moveTo(x: number, y: number, z: number, ticks: number): void {
    this.vx = (x - this.x) / ticks;
    this.vy = (y - this.y) / ticks;
    this.vz = (z - this.z) / ticks;
    this.x = x;
    this.y = y;
    this.z = z;
  }

  turnTo(facing: number, spin: number): void {
    this.facing = facing;
    this.spin = spin;
  }

  save(tick: number): SavedTrack {
    const { x, y, z, facing, until, vx, vy, vz, spin } = this;
    const rest = [x + 0, y + 0, z + 0, facing + 0];
    return until < tick ? rest : [...rest, until, vx + 0, vy + 0, vz + 0, spin + 0];
  }

  restore(saved: SavedTrack): void {
    const [x = 0, y = 0, z = 0, facing = 0, until = -1, vx = 0, vy = 0, vz = 0, spin = 0] = saved;
    this.place([x, y, z], facing);
    this.until = until;
    this.vx = vx;
    this.vy = vy;
    this.vz = vz;
    this.spin = spin;
  }
}

/** From 0 up to 360. */
export function wrapped(facing: number): number {
  const turned = facing - 360 * Math.floor(facing / 360);
  return turned < 360 ? turned + 0 : 0;
}

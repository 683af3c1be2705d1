import { Grid } from '../../geometry/grid.ts';
import { type Point, TOLERANCE } from '../../geometry/point.ts';
import { magnitude } from '../../geometry/segment.ts';
import { HEADROOM } from '../body.ts';
import type { Mover } from './mover.ts';

/** People take notice of one another from this far. */
export const COMPANY = 1.3;
/** The index is good until someone may be this far from where it has him. */
const SLACK = 1;

/**
 * Everyone who moves, in order of serial, with who is due and who is near whom. The index is only
 * ever a first cut, so no answer depends on when it was last made.
 */
export class Roster<Owner> {
  readonly movers: Mover<Owner>[] = [];
  private dues = new Int32Array(0);
  private isNumbered = true;
  private readonly grid = new Grid();
  /** The most that anyone has moved since the index was made, and may move in a tick. */
  private drift = Infinity;
  private pace = 0;
  /** Those who may come into company before the index is next made: each pair's two slots. */
  private pairs = new Int32Array(64);
  private pairsEnd = -1;

  add(mover: Mover<Owner>): void {
    const before = this.movers.findLastIndex((each) => each.serial < mover.serial);
    this.movers.splice(before + 1, 0, mover);
    this.isNumbered = false;
    this.drift = Infinity;
  }

  remove(mover: Mover<Owner>): void {
    const slot = this.movers.indexOf(mover);
    if (slot >= 0) this.movers.splice(slot, 1);
    mover.slot = -1;
    this.isNumbered = false;
    this.drift = Infinity;
  }

  schedule(mover: Mover<Owner>, tick: number): void {
    mover.due = tick;
    if (this.isNumbered && mover.slot >= 0) this.dues[mover.slot] = tick;
  }

  /** The next who is due in a tick, after `last` if he is given. */
  nextDue(tick: number, last?: Mover<Owner>): Mover<Owner> | undefined {
    this.number();
    const slot = this.dues.indexOf(tick, last ? last.slot + 1 : 0);
    return slot < 0 ? undefined : this.movers[slot];
  }

  /** Call it for each stretch that begins, before `tickPassed`. */
  allowFor({ track }: Mover<Owner>): void {
    this.pace = Math.max(this.pace, magnitude(track.vx, track.vy));
  }

  tickPassed(): void {
    this.drift += this.pace;
  }

  placed({ track, slot }: Mover<Owner>): void {
    const { xs, ys } = this.grid;
    const moved = magnitude(track.x - (xs[slot] ?? Infinity), track.y - (ys[slot] ?? Infinity));
    this.drift = Math.max(this.drift, moved);
  }

  near(at: Point, radius: number, tick: number): Owner[] {
    this.refresh(tick);
    const owners: Owner[] = [];
    const count = this.grid.find(at[0], at[1], radius + this.drift + 2 * TOLERANCE);
    for (let index = 0; index < count; index++) {
      const { track, owner } = this.movers[this.grid.found[index] as number] as Mover<Owner>;
      const gap = magnitude(track.xAt(tick) - at[0], track.yAt(tick) - at[1]);
      if (gap <= radius + TOLERANCE) owners.push(owner);
    }
    return owners;
  }

  /** Gives `company` to those who are close after a tick and on the move, and wakes them. */
  gather(tick: number): void {
    this.refresh(tick);
    if (this.pairsEnd < 0) this.findPairs();
    for (let index = 0; index < this.pairsEnd; index += 2) {
      const a = this.movers[this.pairs[index] as number] as Mover<Owner>;
      const b = this.movers[this.pairs[index + 1] as number] as Mover<Owner>;
      if (!(isAstir(a, tick) || isAstir(b, tick)) || !a.solid || !b.solid) continue;
      const dx = a.track.xAt(tick) - b.track.xAt(tick);
      const dy = a.track.yAt(tick) - b.track.yAt(tick);
      if (dx * dx + dy * dy > COMPANY * COMPANY) continue;
      if (Math.abs(a.track.zAt(tick) - b.track.zAt(tick)) >= HEADROOM) continue;
      this.join(a, b, tick);
      this.join(b, a, tick);
    }
  }

  private join(mover: Mover<Owner>, other: Mover<Owner>, tick: number): void {
    if (mover.company.push(other) > 1) return;
    mover.track.stopAt(tick);
    mover.takeAim();
    this.schedule(mover, tick + 1);
  }

  private number(): void {
    if (this.isNumbered) return;
    this.isNumbered = true;
    this.dues = new Int32Array(this.movers.length);
    this.movers.forEach((mover, slot) => {
      mover.slot = slot;
      this.dues[slot] = mover.due;
    });
  }

  private refresh(tick: number): void {
    if (this.drift <= SLACK) return;
    this.number();
    const { grid, movers } = this;
    grid.clear(movers.length);
    this.pace = this.drift = 0;
    this.pairsEnd = -1;
    for (let slot = 0; slot < movers.length; slot++) {
      const mover = movers[slot] as Mover<Owner>;
      grid.xs[slot] = mover.track.xAt(tick);
      grid.ys[slot] = mover.track.yAt(tick);
      grid.insert(slot);
      if (mover.track.until > tick) this.allowFor(mover);
    }
  }

  private findPairs(): void {
    const { grid } = this;
    const reach = COMPANY + 2 * SLACK + TOLERANCE;
    this.pairsEnd = 0;
    for (let slot = 0; slot < this.movers.length; slot++) {
      const count = grid.find(grid.xs[slot] as number, grid.ys[slot] as number, reach);
      for (let index = 0; index < count; index++) {
        const other = grid.found[index] as number;
        if (other > slot) this.addPair(slot, other);
      }
    }
  }

  private addPair(first: number, second: number): void {
    if (this.pairsEnd === this.pairs.length) {
      const longer = new Int32Array(2 * this.pairsEnd);
      longer.set(this.pairs);
      this.pairs = longer;
    }
    this.pairs[this.pairsEnd++] = first;
    this.pairs[this.pairsEnd++] = second;
  }
}

function isAstir({ trip, home, due }: Mover, tick: number): boolean {
  return trip !== undefined || (home !== undefined && due === tick + 1);
}

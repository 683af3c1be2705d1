import FlatQueue from 'flatqueue';

export interface Sleeper {
  readonly serial: number;
  /** The last tick for which it was put on the agenda. */
  calledFor: number;
}

/**
 * Who must think at which tick. Waking someone needlessly changes nothing, so it is never saved.
 * Turns go by serial, and so come out as they would if everyone thought every tick.
 */
export class Agenda<Item extends Sleeper> {
  private readonly later = new FlatQueue<Item>();
  private readonly now = new FlatQueue<Item>();
  private tick = 0;
  /** The serial of whoever had the last turn in this tick. */
  private turn = Number.POSITIVE_INFINITY;

  /** As soon as can be: in this tick if its turn is still to come. */
  soon(item: Item): void {
    if (item.serial > this.turn) this.call(item);
    else this.at(item, this.tick + 1);
  }

  at(item: Item, tick: number): void {
    this.later.push(item, tick);
  }

  /** Starts a tick, and shows each item that is due in it. */
  open(tick: number, due: Item[]): void {
    this.tick = tick;
    this.turn = -1;
    while ((this.later.peekValue() ?? tick + 1) <= tick) {
      const item = this.later.pop() as Item;
      if (this.call(item)) due.push(item);
    }
  }

  next(): Item | undefined {
    const item = this.now.pop();
    this.turn = item ? item.serial : Number.POSITIVE_INFINITY;
    return item;
  }

  private call(item: Item): boolean {
    if (item.calledFor === this.tick) return false;
    item.calledFor = this.tick;
    this.now.push(item, item.serial);
    return true;
  }
}

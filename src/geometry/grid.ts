const CELL = 8;

/** A hashed grid of numbered points that is refilled without allocating. */
export class Grid {
  xs = new Float64Array(0);
  ys = new Float64Array(0);
  /** The answer of the last `find`. */
  found = new Int32Array(0);
  private cells = new Int32Array(0);
  private next = new Int32Array(0);
  private first = new Int32Array(0);
  private count = 0;

  clear(count: number): void {
    this.count = count;
    if (count > this.xs.length) {
      const room = 2 ** Math.ceil(Math.log2(count));
      this.xs = new Float64Array(room);
      this.ys = new Float64Array(room);
      this.found = new Int32Array(room);
      this.cells = new Int32Array(room);
      this.next = new Int32Array(room);
      this.first = new Int32Array(4 * room);
    }
    this.first.fill(-1);
  }

  /** Files the point that `xs` and `ys` hold under a number. */
  insert(id: number): void {
    const cell = keyOf(cellOf(this.xs[id] as number), cellOf(this.ys[id] as number));
    const bucket = this.bucketOf(cell);
    this.cells[id] = cell;
    this.next[id] = this.first[bucket] as number;
    this.first[bucket] = id;
  }

  /** Puts the points within a radius in `found`, in ascending order, and returns how many. */
  find(x: number, y: number, radius: number): number {
    const { cells, next, first, found } = this;
    let count = 0;
    if (((2 * radius) / CELL + 1) ** 2 > Math.max(9, this.count / 2)) {
      for (let id = 0; id < this.count; id++) {
        if (this.isWithin(id, x, y, radius)) found[count++] = id;
      }
      return count;
    }

    const lastColumn = cellOf(x + radius);
    const lastRow = cellOf(y + radius);
    for (let row = cellOf(y - radius); row <= lastRow; row++) {
      for (let column = cellOf(x - radius); column <= lastColumn; column++) {
        const cell = keyOf(column, row);
        for (let id = first[this.bucketOf(cell)] ?? -1; id >= 0; id = next[id] as number) {
          if (cells[id] === cell && this.isWithin(id, x, y, radius)) found[count++] = id;
        }
      }
    }
    sort(found, count);
    return count;
  }

  private isWithin(id: number, x: number, y: number, radius: number): boolean {
    const dx = (this.xs[id] as number) - x;
    const dy = (this.ys[id] as number) - y;
    return dx * dx + dy * dy <= radius * radius;
  }

  private bucketOf(cell: number): number {
    return (Math.imul(cell, 0x9e3779b1) >>> 8) & (this.first.length - 1);
  }
}

function cellOf(position: number): number {
  return Math.floor(position / CELL);
}

function keyOf(column: number, row: number): number {
  return ((row & 0x7fff) << 15) | (column & 0x7fff);
}

/** The built-in sort needs a view, which is garbage, so it is kept for long lists. */
function sort(list: Int32Array, count: number): void {
  if (count > 32) {
    list.subarray(0, count).sort();
    return;
  }
  for (let index = 1; index < count; index++) {
    const value = list[index] as number;
    let at = index;
    for (; at > 0 && (list[at - 1] as number) > value; at--) list[at] = list[at - 1] as number;
    list[at] = value;
  }
}

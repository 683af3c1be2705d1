import { type Cell, isPassable, type Mesh } from './mesh.ts';

interface Island {
  /** Its cells in the order found. Those from `explored` on may have links to unknown ground. */
  cells: Cell[];
  explored: number;
}

/**
 * Knows which cells are joined. It floods out from both at once and keeps what it learns, so a
 * locked room is found out at the cost of the room and not of the level.
 */
export class Islands {
  private readonly mesh: Mesh;
  private readonly byCell = new Map<Cell, Island>();

  constructor(mesh: Mesh) {
    this.mesh = mesh;
  }

  areJoined(a: Cell, b: Cell): boolean {
    for (;;) {
      const first = this.islandOf(a);
      const second = this.islandOf(b);
      if (first === second) return true;
      if (isWhole(first) || isWhole(second)) return false;
      this.explore(first.cells.length <= second.cells.length ? first : second);
    }
  }

  private islandOf(cell: Cell): Island {
    const island = this.byCell.get(cell) ?? { cells: [cell], explored: 0 };
    this.byCell.set(cell, island);
    return island;
  }

  private explore(island: Island): void {
    const cell = island.cells[island.explored++] as Cell;
    for (const to of this.mesh.neighboursOf(cell)) {
      if (isPassable(to)) this.merge(this.islandOf(cell), this.islandOf(to));
    }
  }

  private merge(a: Island, b: Island): void {
    if (a === b) return;
    const [larger, smaller] = a.cells.length >= b.cells.length ? [a, b] : [b, a];
    for (const cell of smaller.cells) {
      larger.cells.push(cell);
      this.byCell.set(cell, larger);
    }
  }
}

function isWhole({ cells, explored }: Island): boolean {
  return explored === cells.length;
}

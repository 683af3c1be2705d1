import Flatbush from 'flatbush';
import { type PointLike, type Rect, TOLERANCE } from './point.ts';

/** Finds things that never move by their bounding boxes. The order of an answer is repeatable. */
export class BoxIndex<Item> {
  readonly items: readonly Item[];
  private readonly tree: Flatbush | undefined;

  constructor(items: readonly Item[], boxOf: (item: Item) => Rect) {
    this.items = items;
    if (items.length === 0) return;
    this.tree = new Flatbush(items.length, 8);
    for (const item of items) this.tree.add(...boxOf(item));
    this.tree.finish();
  }

  within(box: Rect): Item[] {
    if (!this.tree) return [];
    return this.tree.search(box[0], box[1], box[2], box[3]).map((at) => this.items[at] as Item);
  }

  around(at: PointLike, margin = TOLERANCE): Item[] {
    return this.within([at[0] - margin, at[1] - margin, at[0] + margin, at[1] + margin]);
  }
}

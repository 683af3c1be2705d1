import type { FlatPoint } from '../../../geometry/point.ts';
import type { Shape } from '../drawing.ts';
import type { Entry } from '../entry.ts';
import { box, placed, rounded } from '../geometry.ts';

/** An object's outline about its own position, before it is turned. */
export function outlineOf(object: Entry): Shape {
  const path = ['polygon', 'polyline'].find((key) => object.has(key));
  if (path) {
    const points = object.children(path).map((at): FlatPoint => [at.number('x'), at.number('y')]);
    if (points.length === 0) object.fail(`The ${path} has no points.`);
    if (points.length === 1) return { kind: 'point', points };
    return { kind: path === 'polygon' && points.length > 2 ? 'area' : 'line', points };
  }
  if (object.flag('point')) return box([0, 0, 0, 0]);

  const width = object.number('width', 0);
  const height = object.number('height', 0);
  const radius = Math.min(width, height) / 2;
  if (object.flag('ellipse')) return rounded(width, height, [width / 2, height / 2]);
  if (object.flag('capsule')) return rounded(width, height, [radius, radius]);
  return box([0, 0, width, height]);
}

/** Turns a shape about the object's position and moves it there. */
export function atObject(shape: Shape, object: Entry, offset: FlatPoint = [0, 0]): Shape {
  const at: FlatPoint = [offset[0] + object.number('x', 0), offset[1] + object.number('y', 0)];
  return placed(shape, at, object.number('rotation', 0));
}

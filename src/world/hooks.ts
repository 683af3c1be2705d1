import { type Point, type PointLike, toPoint } from '../geometry/point.ts';
import { isPoint } from '../model/expect.ts';
import type { PathHook, RayHook } from '../space/types.ts';

/** The systems that a game takes over. Each stands on its own. */
export interface Hooks {
  /** The game moves the guards: it carries out `order` events, and answers them. */
  movement?: 'game';
  ray?: RayHook;
  path?: (from: Point, to: Point) => readonly PointLike[] | undefined;
}

export type HookCall =
  | { hook: 'ray'; from: Point; to: Point; answer: number }
  | { hook: 'path'; from: Point; to: Point; answer: Point[] | undefined };

export interface HookWatcher {
  answered(call: HookCall): void;
  failed(hook: HookCall['hook'], error: unknown): void;
}

function checkedRay(answer: unknown): number {
  if (typeof answer === 'number' && answer >= 0) return answer;
  throw new TypeError(`it must return a distance or Infinity, and returned ${String(answer)}`);
}

function checkedPath(answer: unknown): Point[] | undefined {
  if (answer === undefined || answer === null) return undefined;
  if (Array.isArray(answer) && answer.every(isPoint)) return answer.map(toPoint);
  throw new TypeError('it must return a list of points such as [[1, 2], [3, 4]], or undefined');
}

/** Hooks that cannot break a tick. After a fault the view counts as blocked, and the way as shut. */
export function watchHooks(hooks: Hooks, watcher: HookWatcher): { ray?: RayHook; path?: PathHook } {
  const { ray, path } = hooks;
  const watched = <Answer>(
    hook: HookCall['hook'],
    ask: (from: Point, to: Point) => Answer,
    onFault: Answer,
  ): ((from: Point, to: Point) => Answer) => {
    return (from, to) => {
      let answer = onFault;
      try {
        answer = ask(from, to);
      } catch (error) {
        watcher.failed(hook, error);
      }
      watcher.answered({ hook, from, to, answer } as HookCall);
      return answer;
    };
  };
  return {
    ray: ray && watched('ray', (from, to) => checkedRay(ray(from, to)), 0),
    path: path && watched('path', (from, to) => checkedPath(path(from, to)), undefined),
  };
}

import type { Json } from '../../model/basics.ts';
import type { NodeState } from '../../model/tree.ts';

export const NODE_STATES: readonly NodeState[] = ['ready', 'running', 'succeeded', 'failed'];
export const RUNNING = 1;
export const SUCCEEDED = 2;

/** How far one guard has got through one tree. */
export interface Progress {
  /** By node id: an index into `NODE_STATES`. */
  states: Uint8Array;
  /** By node id: what a running leaf keeps, or a repeat's rounds done and wanted. */
  kept: Map<number, Json>;
}

export function freshProgress(size: number): Progress {
  return { states: new Uint8Array(size), kept: new Map() };
}

/** How one search goes about it. Each is finer and bolder than the one before. */
export interface Pass {
  /** Metres between places near guards. */
  spacing: number;
  /** Metres within which two poses of a guard count as one. */
  grain: number;
  /** Seconds that he may spend, beyond the time that creeping the shortest way would take. */
  patience: number;
  /** Ticks to spare before and after each moment of danger. */
  slack: number;
  /** The share of a step for which each of its ends must be safe. */
  overlap: number;
  /** Metres that he keeps from a guard's body. */
  berth: number;
  /** How full he lets a meter get, where there is no other way. */
  fullest: number;
  /** Ticks between two tries at a step that fills a meter. */
  retry: number;
  /** Above 1 it heads for the goal sooner, and may miss the quickest route. */
  greed: number;
  /** Ticks that he would give up to spend one tick less in or next to someone's notice. */
  wariness: number;
  /** It starts with a quick check of whether guards at their posts alone shut the way. */
  asksSentriesFirst: boolean;
  /** Steps that each of its searches may try before it gives up. */
  budget: number;
}

export const PASSES: readonly Pass[] = [
  {
    spacing: 1,
    grain: 0.75,
    patience: 180,
    slack: 18,
    overlap: 1,
    berth: 0.8,
    fullest: 0.8,
    retry: 60,
    greed: 1.75,
    wariness: 2,
    asksSentriesFirst: false,
    budget: 6e6,
  },
  {
    spacing: 0.5,
    grain: 0.25,
    patience: 600,
    slack: 0,
    overlap: 0.7,
    berth: 0.5,
    fullest: 0.92,
    retry: 45,
    greed: 1.2,
    wariness: 0,
    asksSentriesFirst: true,
    budget: 20e6,
  },
  {
    spacing: 0.25,
    grain: 0.15,
    patience: 180,
    slack: 0,
    overlap: 0.5,
    berth: 0,
    fullest: 0.98,
    retry: 24,
    greed: 1,
    wariness: 0,
    asksSentriesFirst: true,
    budget: 30e6,
  },
];

export function stageOf({ spacing }: Pass): string {
  return `Searching at ${spacing} m`;
}

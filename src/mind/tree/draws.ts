import { toTicks } from '../../model/time.ts';
import type { Span, TreeNode } from '../../model/tree.ts';
import type { Thinker } from '../host.ts';

/** A whole number from a span, each as likely as the next. */
function drawWhole(agent: Thinker, span: Span, toWhole: (value: number) => number): number {
  const low = toWhole(agent.tuning.amount(span[0]));
  const high = span[1] === undefined ? low : toWhole(agent.tuning.amount(span[1]));
  return high <= low ? low : low + Math.floor(agent.random() * (high - low + 1));
}

export function drawTicks(agent: Thinker, seconds: Span): number {
  return drawWhole(agent, seconds, toTicks);
}

export function drawRounds(agent: Thinker, times: Span): number {
  return drawWhole(agent, times, Math.round);
}

/** The index of the child that wins, or the number of children if every weight is 0. */
export function drawWinner(agent: Thinker, lotto: TreeNode): number {
  const weights = lotto.children.map((_, index) =>
    agent.tuning.amount(lotto.weights?.[index] ?? 1),
  );
  let ticket = agent.random() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [index, weight] of weights.entries()) {
    if (ticket < weight) return index;
    ticket -= weight;
  }
  return weights.length;
}

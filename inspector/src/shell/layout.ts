import { signal } from '@preact/signals';
import { remembered } from '../ui/remembered.ts';

/** The ids of panels that were brought to the front, latest first. */
export const raised = signal<string[]>([]);

/** The id of a panel whose dock fills the window. */
export const enlarged = signal<string | undefined>(undefined);

/** Shares of the window's width, or of a column's height. */
export const SHARES = {
  left: remembered('layout.left', Math.min(0.215, 330 / innerWidth)),
  right: remembered('layout.right', 0.35),
  bottomLeft: remembered('layout.bottomLeft', 0.58),
  bottom: remembered('layout.bottom', 0.28),
  bottomRight: remembered('layout.bottomRight', 0.39),
};

export function showPanel(id: string): void {
  raised.value = [id, ...raised.value.filter((other) => other !== id)];
  enlarged.value = undefined;
}

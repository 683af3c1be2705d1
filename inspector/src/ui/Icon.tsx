import type { IconNode } from 'lucide';
import { h, type VNode } from 'preact';
import type { Awareness } from '../../../src/model/basics.ts';

/** Strokes on a 24-unit disc. The map draws the same ones. */
export const AWARENESS_GLYPHS: Record<Awareness, string> = {
  unaware: 'M12 10.6a1.4 1.4 0 1 0 .01 0',
  curious: 'M8.6 9.3a3.4 3.2 0 1 1 5 2.8c-1 .6-1.6 1-1.6 1.7M12 18v.01',
  alerted: 'M12 6v7.5M12 18v.01',
  combat: 'M9 6.5v7M9 17.5v.01M15 6.5v7M15 17.5v.01',
  none: 'M7.5 12h9',
};

export function Icon({ of, size = 15 }: { of: IconNode; size?: number }): VNode {
  return (
    <svg
      class="icon"
      width={size}
      height={size}
      viewBox="0 0 24 24"
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      {of.map(([tag, attributes]) => h(tag, attributes))}
    </svg>
  );
}

interface AwarenessIconProps {
  awareness: Awareness;
  size?: number;
  /** Its place, inside another drawing. */
  x?: number;
  y?: number;
}

export function AwarenessIcon({ awareness, size = 16, x, y }: AwarenessIconProps): VNode {
  return (
    <svg
      class="icon"
      data-awareness={awareness}
      x={x}
      y={y}
      width={size}
      height={size}
      viewBox="0 0 24 24"
      role="img"
      aria-label={awareness}
    >
      <circle cx="12" cy="12" r="12" fill="var(--tone)" />
      <path
        d={AWARENESS_GLYPHS[awareness]}
        fill="none"
        stroke="var(--panel)"
        stroke-width="2.6"
        stroke-linecap="round"
      />
    </svg>
  );
}

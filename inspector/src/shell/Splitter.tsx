import type { Signal } from '@preact/signals';
import type { TargetedPointerEvent, VNode } from 'preact';
import { drag } from '../ui/drag.ts';

const KEY_STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

interface SplitterProps {
  label: string;
  share: Signal<number>;
  /** Where the part that it sizes lies. */
  side: 'left' | 'right' | 'below';
}

export function Splitter({ label, share, side }: SplitterProps): VNode {
  function move(by: number): void {
    const most = side === 'below' ? 0.85 : 0.48;
    share.value = Math.min(most, Math.max(0.12, share.value + (side === 'left' ? by : -by)));
  }

  function onPointerDown(press: TargetedPointerEvent<HTMLElement>): void {
    press.preventDefault();
    const { clientWidth, clientHeight } = press.currentTarget.parentElement as HTMLElement;
    drag(press, {
      onMove: (dx, dy) => move(side === 'below' ? dy / clientHeight : dx / clientWidth),
    });
  }

  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-label={label}
      aria-orientation={side === 'below' ? 'horizontal' : 'vertical'}
      aria-valuenow={Math.round(share.value * 100)}
      onPointerDown={onPointerDown}
      onKeyDown={(event) => move((KEY_STEPS[event.key] ?? 0) * 0.02)}
    />
  );
}

import { MousePointerClick } from 'lucide';
import type { VNode } from 'preact';
import { chosenGuard, frame } from '../state.ts';
import { Empty } from '../ui/controls.tsx';

export function NoGuard(): VNode {
  const absent = frame.value && chosenGuard.value?.id;
  return (
    <Empty
      icon={MousePointerClick}
      title={absent ? `${absent} is not in the level now` : 'No guard is chosen'}
    >
      {frame.value?.guards[0] && 'Click one on the map or in the list.'}
    </Empty>
  );
}

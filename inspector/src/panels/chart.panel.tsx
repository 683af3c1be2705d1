import type { VNode } from 'preact';
import { looseChart } from '../chart/loose.ts';
import { guard } from '../state.ts';
import { AwarenessIcon } from '../ui/Icon.tsx';
import { later } from '../ui/later.tsx';
import type { Panel } from './registry.ts';

function Aside(): VNode | null {
  if (!guard.value || looseChart.value) return null;
  const { id, archetype, awareness } = guard.value;
  return (
    <span class="row clip" title={`${id}, a ${archetype}`}>
      <AwarenessIcon awareness={awareness} size={14} />
      <span class="clip muted">
        <b class="plain">{id}</b> {archetype}
      </span>
    </span>
  );
}

export default {
  id: 'chart',
  title: 'Statechart',
  dock: 'top-right',
  order: 10,
  Body: later(() => import('../chart/ChartBody.tsx')),
  Aside,
} satisfies Panel;

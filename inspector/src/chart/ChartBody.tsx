import { signal } from '@preact/signals';
import { X } from 'lucide';
import type { VNode } from 'preact';
import type { MindView } from '../../../src/model/views.ts';
import { NoGuard } from '../panels/NoGuard.tsx';
import { archetype, focus, frame, guard, traces, transitions } from '../state.ts';
import { Button, Gauge, Select } from '../ui/controls.tsx';
import { AT_REST, activityOf } from './activity.ts';
import { ChartDiagram } from './ChartDiagram.tsx';
import type { Detail } from './graph.ts';
import { looseChart } from './loose.ts';

const DETAILS = [
  ['', 'What fits'],
  ['folded', 'Folded'],
  ['brief', 'All states'],
  ['events', 'All events'],
  ['guards', 'Everything'],
] as const;

const detail = signal<Detail | undefined>(undefined);

function Count({ name, figure, level }: { name: string; figure: string; level: number }): VNode {
  return (
    <li>
      <div class="row">
        <span class="grow clip">{name}</span>
        <span class="figure muted">{figure}</span>
      </div>
      <Gauge level={level} />
    </li>
  );
}

/** His meters and timers, as they count. */
function Counts({ mind }: { mind?: MindView }): VNode {
  const { meters = [], timers = [] } = mind ?? {};
  const filling = meters.filter(({ level }) => level > 0);
  return (
    <ul class="counts" aria-label="Meters and timers">
      {filling.map(({ name, intruder, level }) => (
        <Count
          key={name + intruder}
          name={name}
          figure={`${Math.round(level * 100)}%`}
          level={level}
        />
      ))}
      {timers.map(({ state, delay, left, total }) => (
        <Count
          key={state + delay}
          name={Number(delay) >= 0 ? `after ${total} s` : delay}
          figure={`${left.toFixed(1)} s`}
          level={1 - left / total}
        />
      ))}
      {filling.length + timers.length === 0 && (
        <li class="muted">No meter or timer is counting.</li>
      )}
    </ul>
  );
}

export default function ChartBody(): VNode {
  if (looseChart.value) {
    return (
      <>
        <div class="banner">
          <span class="grow">
            <b>{looseChart.value.key}</b>, from a file. No guard runs it.
          </span>
          <Button
            icon={X}
            title="Close this chart"
            onClick={() => {
              looseChart.value = undefined;
            }}
          />
        </div>
        <ChartDiagram root={looseChart.value} activity={AT_REST} detail="guards" />
      </>
    );
  }
  if (!guard.value || !archetype.value) return <NoGuard />;
  const activity = activityOf(archetype.value, guard.value, focus.value?.mind, {
    traces: traces.value,
    via: transitions.value.at(-1)?.via ?? [],
    time: frame.value?.time ?? 0,
  });
  return (
    <div class="panel" data-awareness={guard.value.awareness}>
      <ChartDiagram
        root={archetype.value.chart.root}
        activity={activity}
        detail={detail.value}
        archetype={archetype.value}
      />
      <div class="footer row">
        <Counts mind={focus.value?.mind} />
        <Select
          label="Detail"
          value={detail.value ?? ''}
          options={DETAILS}
          onChange={(value) => {
            detail.value = (value as Detail) || undefined;
          }}
        />
      </div>
    </div>
  );
}

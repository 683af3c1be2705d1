import { CirclePause, X } from 'lucide';
import type { VNode } from 'preact';
import { hit } from '../clock.ts';
import {
  type Breakpoint,
  breakpoints,
  changeBreakpoint,
  toggleBreakpoint,
} from '../session/breakpoints.ts';
import { frame } from '../state.ts';
import { Button, Empty, Select } from '../ui/controls.tsx';
import type { Panel } from './registry.ts';

function Row({ breakpoint }: { breakpoint: Breakpoint }): VNode {
  const { site, enabled, guard = '', change } = breakpoint;
  const guards = (frame.value?.guards ?? []).filter(
    ({ archetype }) => archetype === site.archetype,
  );
  return (
    <li
      class="list-row"
      style={{ height: '32px' }}
      aria-current={hit.value?.breakpoint === breakpoint}
    >
      <label class="row grow">
        <input
          type="checkbox"
          checked={enabled}
          onChange={() => changeBreakpoint(breakpoint, { enabled: !enabled })}
        />
        <span class="clip">{site.label}</span>
      </label>
      {site.kind === 'node' && (
        <Select
          label="When"
          value={change}
          options={['entered', 'succeeded', 'failed', ['aborted', 'cut off']]}
          onChange={(value) =>
            changeBreakpoint(breakpoint, { change: value as Breakpoint['change'] })
          }
        />
      )}
      <Select
        label="For whom"
        value={guard}
        options={[['', `any ${site.archetype}`], ...guards.map(({ id }) => id)]}
        onChange={(id) => changeBreakpoint(breakpoint, { guard: id || undefined })}
      />
      <Button icon={X} title="Remove" onClick={() => toggleBreakpoint(site)} />
    </li>
  );
}

function Body(): VNode {
  if (breakpoints.value.length === 0) {
    return (
      <Empty icon={CirclePause} title="No breakpoints">
        Click a node of the tree, or pick a state or an edge in the chart and click its dot.
      </Empty>
    );
  }
  return (
    <ul class="scroll">
      {breakpoints.value.map((each) => (
        <Row key={JSON.stringify(each.site)} breakpoint={each} />
      ))}
    </ul>
  );
}

export default {
  id: 'breakpoints',
  title: 'Breakpoints',
  dock: 'bottom',
  order: 30,
  Body,
} satisfies Panel;

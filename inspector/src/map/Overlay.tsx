import { CirclePause, Crosshair, Siren } from 'lucide';
import type { VNode } from 'preact';
import { hit } from '../clock.ts';
import { tool } from '../play/tools.ts';
import { frame, intruder, level, session } from '../state.ts';
import { clockTime, placeName } from '../ui/format.ts';
import { Icon } from '../ui/Icon.tsx';
import { pointer } from './scene.ts';

function Coordinates(): VNode | undefined {
  return pointer.value && <span class="pill figure">{placeName(pointer.value)}</span>;
}

function Hint(): VNode | null {
  if (tool.value) {
    return (
      <span class="pill strong">
        <Icon of={Crosshair} size={13} /> Click {tool.value.prompt} <kbd>Esc</kbd>
      </span>
    );
  }
  if (!intruder.value || !session.value?.world) return null;
  return (
    <span class="pill hint">
      <kbd>W A S D</kbd> move <kbd>Shift</kbd> run <kbd>C</kbd> crouch
    </span>
  );
}

/** What is written over the map: alarms above, and what the keys and the pointer do below. */
export function Overlay(): VNode {
  const { alerts = [], ledger, changedFacts, details, undetailed = 0 } = frame.value ?? {};
  const facts = Object.entries({ ...level.value?.facts, ...changedFacts?.[''] })
    .filter(([name, value]) => value && name !== 'alert')
    .map(([name, value]) => (value === true ? name : `${name}: ${value}`));
  return (
    <>
      <div class="over-map above wrap" role="status">
        {facts[0] && <span class="pill">{facts.join(' · ')}</span>}
        {undetailed > 0 && <span class="pill">Cones of the nearest {details?.length}</span>}
        {hit.value && (
          <span class="pill strong">
            <Icon of={CirclePause} size={13} />
            Breakpoint: {hit.value.guard}, {hit.value.breakpoint.site.label}
          </span>
        )}
        {ledger?.failed && (
          <span class="pill strong" data-awareness="combat">
            Mission failed
          </span>
        )}
        {alerts.slice(0, 4).map(({ zone, left }) => (
          <span key={zone} class="pill strong figure" data-awareness="alerted">
            <Icon of={Siren} size={13} />
            Alarm in {zone} {left !== undefined && clockTime(left, 0)}
          </span>
        ))}
      </div>
      <div class="over-map below wrap">
        <Hint />
        <Coordinates />
      </div>
    </>
  );
}

import { Info, TriangleAlert, X } from 'lucide';
import type { VNode } from 'preact';
import type { DockName } from '../panels/registry.ts';
import { Button } from '../ui/controls.tsx';
import { Icon } from '../ui/Icon.tsx';
import { dismiss, notices } from '../ui/notices.ts';
import { Dock } from './Dock.tsx';
import { SHARES } from './layout.ts';
import { Splitter } from './Splitter.tsx';
import { TopBar } from './TopBar.tsx';

interface ColumnProps {
  docks: [upper: DockName, lower: DockName];
  width: number;
  lower: keyof typeof SHARES;
}

function Column({ docks, width, lower }: ColumnProps): VNode {
  const share = SHARES[lower];
  return (
    <div class="column" style={{ flex: `${width} 1 0` }}>
      <Dock name={docks[0]} share={1 - share.value} />
      <Splitter label={`Height of the ${docks[1]} panel`} share={share} side="below" />
      <Dock name={docks[1]} share={share.value} />
    </div>
  );
}

function Notices(): VNode {
  return (
    <div class="notices stack" role="status">
      {notices.value.map((notice) => (
        <div key={notice.text} class={`card banner ${notice.fault ? 'fault' : ''}`}>
          <Icon of={notice.fault ? TriangleAlert : Info} />
          <span class="grow">{notice.text}</span>
          {notice.action && (
            <Button
              onClick={() => {
                dismiss(notice);
                notice.action?.run();
              }}
            >
              {notice.action.words}
            </Button>
          )}
          <Button icon={X} title="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

export function App(): VNode {
  const { left, right } = SHARES;
  return (
    <div class="shell">
      <TopBar />
      <main class="workspace">
        <Column docks={['top-left', 'bottom-left']} width={left.value} lower="bottomLeft" />
        <Splitter label="Width of the left panels" share={left} side="left" />
        <Column docks={['centre', 'bottom']} width={1 - left.value - right.value} lower="bottom" />
        <Splitter label="Width of the right panels" share={right} side="right" />
        <Column docks={['top-right', 'bottom-right']} width={right.value} lower="bottomRight" />
      </main>
      <Notices />
    </div>
  );
}

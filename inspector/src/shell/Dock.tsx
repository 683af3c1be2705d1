import { Maximize2, Minimize2, TriangleAlert } from 'lucide';
import type { ComponentChildren, TargetedKeyboardEvent, VNode } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { type DockName, PANELS } from '../panels/registry.ts';
import { pack, session } from '../state.ts';
import { Button, Empty } from '../ui/controls.tsx';
import { messageOf } from '../ui/format.ts';
import { enlarged, raised, showPanel } from './layout.ts';

/** A panel that throws says so, and the others carry on. */
function Boundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error, retry] = useErrorBoundary();
  // Other data deserves another try.
  useEffect(() => error && retry(), [session.value, pack.value]);
  if (!error) return children;
  return (
    <Empty icon={TriangleAlert} title="This panel could not be drawn">
      <p>{messageOf(error)}</p>
      <Button onClick={retry}>Try again</Button>
    </Empty>
  );
}

export function Dock({ name, share }: { name: DockName; share: number }): VNode | null {
  const panels = PANELS.filter(({ dock }) => dock === name);
  const frontId = raised.value.find((id) => panels.some((panel) => panel.id === id));
  const front = panels.find(({ id }) => id === frontId) ?? panels[0];
  if (!front) return null;
  const isLarge = enlarged.value === front.id;

  function show(id: string): void {
    showPanel(id);
    if (isLarge) enlarged.value = id;
  }

  function onKeyDown({ key, currentTarget: tab }: TargetedKeyboardEvent<HTMLElement>): void {
    const next = { ArrowLeft: tab.previousSibling, ArrowRight: tab.nextSibling }[key];
    if (!(next instanceof HTMLElement)) return;
    next.focus();
    next.click();
  }

  return (
    <section class={`dock ${isLarge ? 'enlarged' : ''}`} style={{ flex: `${share} 1 0` }}>
      <header>
        <div class="tabs" role="tablist">
          {panels.map(({ id, title }) => (
            <button
              key={id}
              type="button"
              role="tab"
              aria-selected={id === front.id}
              tabIndex={id === front.id ? 0 : -1}
              onClick={() => show(id)}
              onKeyDown={onKeyDown}
            >
              {title}
            </button>
          ))}
        </div>
        <Boundary key={front.id}>{front.Aside && <front.Aside />}</Boundary>
        <Button
          icon={isLarge ? Minimize2 : Maximize2}
          title={`${isLarge ? 'Restore' : 'Enlarge'} ${front.title}`}
          onClick={() => {
            enlarged.value = isLarge ? undefined : front.id;
          }}
        />
      </header>
      <div class="panel" role="tabpanel" aria-label={front.title}>
        <Boundary key={front.id}>
          <front.Body />
        </Boundary>
      </div>
    </section>
  );
}

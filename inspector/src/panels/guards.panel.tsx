import { signal } from '@preact/signals';
import { Users } from 'lucide';
import type { VNode } from 'preact';
import { AWARENESSES } from '../../../src/model/basics.ts';
import type { GuardView } from '../../../src/model/views.ts';
import { keepInView } from '../map/camera.ts';
import { chooseGuard, chosenGuard, frame } from '../state.ts';
import { Empty, Gauge } from '../ui/controls.tsx';
import { shortState } from '../ui/format.ts';
import { AwarenessIcon } from '../ui/Icon.tsx';
import { VirtualList } from '../ui/VirtualList.tsx';
import type { Panel } from './registry.ts';

const query = signal('');

function Row({ guard }: { guard: GuardView }): VNode {
  const { id, archetype, state, awareness, meter, at } = guard;
  return (
    <button
      type="button"
      class="list-row guard-row"
      data-awareness={awareness}
      aria-current={id === chosenGuard.value?.id}
      title={`${id}, a ${archetype}, in ${state}`}
      onClick={() => {
        chooseGuard(id);
        keepInView(at);
      }}
    >
      <AwarenessIcon awareness={awareness} size={15} />
      <span class="clip">{id}</span>
      <span class="grow" />
      {meter > 0 && awareness !== 'combat' && <Gauge level={meter} />}
      <span class="clip muted">{shortState(state)}</span>
    </button>
  );
}

function Body(): VNode {
  const all = frame.value?.guards ?? [];
  if (all.length === 0) return <Empty icon={Users} title="No guards" />;
  const wanted = query.value.trim().toLowerCase();
  const guards = all.filter(
    ({ id, archetype, state, awareness }) =>
      !wanted || `${id} ${archetype} ${state} ${awareness}`.toLowerCase().includes(wanted),
  );
  const counts = AWARENESSES.map(
    (name) => [name, all.filter((one) => one.awareness === name).length] as const,
  );
  return (
    <>
      <div class="toolbar">
        <input
          class="grow"
          type="search"
          placeholder="Find"
          aria-label="Find a guard"
          value={query.value}
          onInput={(event) => {
            query.value = event.currentTarget.value;
          }}
        />
        {counts
          .filter(([, count]) => count > 0)
          .map(([name, count]) => (
            <span key={name} class="tally figure" title={`${count} ${name}`}>
              <AwarenessIcon awareness={name} size={12} />
              {count}
            </span>
          ))}
      </div>
      <VirtualList
        label="Guards"
        items={guards}
        rowHeight={25}
        reveal={guards.findIndex(({ id }) => id === chosenGuard.value?.id)}
        keyOf={({ id }) => id}
      >
        {(guard) => <Row guard={guard} />}
      </VirtualList>
    </>
  );
}

export default { id: 'guards', title: 'Guards', dock: 'top-left', order: 10, Body } satisfies Panel;

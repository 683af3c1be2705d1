import { computed, signal } from '@preact/signals';
import { Network } from 'lucide';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { distance } from '../../../src/geometry/point.ts';
import { SourceLink } from '../editor/SourceLink.tsx';
import type { NodeTrace } from '../session/recollection.ts';
import { archetype, focus, frame, guard, traces } from '../state.ts';
import { Branch } from '../tree/TreeDiagram.tsx';
import { Empty, Select } from '../ui/controls.tsx';
import { markName, placeName } from '../ui/format.ts';
import { NoGuard } from './NoGuard.tsx';
import type { Panel } from './registry.ts';

/** A tree to show in place of those that are running. */
const chosenTree = signal('');

const shownTrees = computed(() => {
  const running = (focus.value?.mind.trees ?? []).map(({ tree }) => tree);
  return archetype.value?.trees[chosenTree.value] ? [chosenTree.value] : [...new Set(running)];
});

function Aside(): VNode | null {
  if (!archetype.value) return null;
  const running = focus.value?.mind.trees.map(({ tree }) => tree).join(', ');
  return (
    <Select
      label="Tree to show"
      value={archetype.value.trees[chosenTree.value] ? chosenTree.value : ''}
      options={[['', `Running: ${running || 'none'}`], ...Object.keys(archetype.value.trees)]}
      onChange={(name) => {
        chosenTree.value = name;
      }}
    />
  );
}

function OneTree({ name }: { name: string }): VNode | null {
  const tree = archetype.value?.trees[name];
  if (!tree || !archetype.value) return null;
  const endings = traces.value.filter(
    (trace): trace is NodeTrace =>
      trace.type === 'node' && trace.tree === name && trace.change !== 'entered',
  );
  const state = {
    archetype: archetype.value.id,
    tree: name,
    nodes: focus.value?.mind.trees.find((each) => each.tree === name)?.nodes,
    endings: new Map(endings.map((trace) => [trace.node, trace])),
    numbers: focus.value?.mind.numbers ?? archetype.value.numbers,
    time: frame.value?.time ?? 0,
  };
  return (
    <section class="tree" aria-label={`Tree ${name}`}>
      <Branch node={tree.root} of={state} />
    </section>
  );
}

/** The order that his body is carrying out. */
function orderWords(): string {
  const mind = focus.value?.mind;
  const end = mind?.path.at(-1);
  if (!mind || !guard.value || !end)
    return `Standing, facing ${(Math.round(guard.value?.facing ?? 0) + 360) % 360}°`;
  const { at, gait = 'walk' } = guard.value;
  const left = mind.path.reduce(
    (sum, corner, index) => sum + distance(mind.path[index - 1] ?? at, corner),
    0,
  );
  const goal = [mind.target, mind.interest].find((mark) => mark && distance(mark.at, end) < 3);
  const name = goal ? markName(goal) : placeName(end);
  return `${gait} to ${name}, ${left.toFixed(1)} m to go`;
}

function Body(): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const runningNodes = focus.value?.mind.trees
    .map(({ tree, nodes }) => tree + nodes.lastIndexOf('running'))
    .join();
  useEffect(() => {
    scroller.current
      ?.querySelector('.leaf[data-state="running"]')
      ?.scrollIntoView({ block: 'nearest' });
  }, [runningNodes]);

  const [first] = shownTrees.value;
  if (!guard.value) return <NoGuard />;
  if (!first) {
    return (
      <Empty icon={Network} title="No tree to show">
        {focus.value
          ? `The state ${guard.value.state} runs none.`
          : 'He was not the chosen guard at this time.'}
      </Empty>
    );
  }
  return (
    <div class="panel" data-awareness={guard.value.awareness}>
      <div ref={scroller} class="scroll">
        {shownTrees.value.map((name) => (
          <OneTree key={name} name={name} />
        ))}
      </div>
      <div class="footer row">
        <span class="muted">Order</span>
        <output class="grow clip figure" aria-live="off" aria-label="Running order">
          {orderWords()}
        </output>
        <SourceLink source={archetype.value?.trees[first]?.root.source} />
      </div>
    </div>
  );
}

export default {
  id: 'tree',
  title: 'Tree',
  dock: 'bottom-right',
  order: 10,
  Body,
  Aside,
} satisfies Panel;

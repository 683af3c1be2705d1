import type { VNode } from 'preact';
import { nodesOf } from '../../../src/model/tree.ts';
import type { Mark } from '../../../src/model/views.ts';
import { archetype, focus, guard, traces } from '../state.ts';
import { nameOf } from '../tree/words.ts';
import { Pairs, Section } from '../ui/controls.tsx';
import { clockTime, markName, placeName, rounded } from '../ui/format.ts';
import { NoGuard } from './NoGuard.tsx';
import type { Panel } from './registry.ts';

function markWords(mark: Mark | undefined): string {
  return mark ? `${markName(mark)} at ${placeName(mark.at)}` : 'none';
}

function Steps(): VNode {
  const steps = traces.value.flatMap((trace) => {
    const tree = trace.type === 'node' && archetype.value?.trees[trace.tree];
    const node = tree ? nodesOf(tree.root)[trace.node] : undefined;
    return node && !node.children[0] && trace.type === 'node'
      ? { ...trace, name: nameOf(node) }
      : [];
  });
  return (
    <ol>
      {steps.slice(-10).map(({ time, tree, node, name, change, because }) => (
        <li key={`${tree} ${node} ${change}`}>
          <span class="muted figure">{clockTime(time)}</span> {name}{' '}
          <span class="muted">{because ? `${change}: ${because}` : change}</span>
        </li>
      ))}
    </ol>
  );
}

function Body(): VNode {
  const mind = focus.value?.mind;
  if (!mind || !guard.value) return <NoGuard />;
  const { archetype: kind, health, zone, at, labels } = guard.value;
  const numbers = Object.entries(mind.numbers).map(([name, value]) => {
    const base = archetype.value?.numbers[name] ?? value;
    return [
      name,
      base === value ? value : `${rounded(value)} (his archetype's is ${rounded(base)})`,
    ];
  });
  return (
    <div class="scroll">
      <Section title="In mind">
        <Pairs
          of={{
            interest: markWords(mind.interest),
            target: markWords(mind.target),
            incident: mind.incident ?? 'none',
            claims: mind.claims.join(', ') || 'none',
            ...mind.memory,
          }}
        />
      </Section>
      <Section title="Latest steps">
        <Steps />
      </Section>
      <Section title="Numbers in force">
        <Pairs of={Object.fromEntries(numbers)} />
      </Section>
      <Section title="Himself">
        <Pairs
          of={{
            archetype: kind,
            health,
            zone,
            at: placeName(at),
            labels: labels.join(', ') || 'none',
          }}
        />
      </Section>
    </div>
  );
}

export default {
  id: 'memory',
  title: 'Memory',
  dock: 'bottom-right',
  order: 20,
  Body,
} satisfies Panel;

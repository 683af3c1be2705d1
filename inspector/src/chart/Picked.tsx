import { X } from 'lucide';
import type { VNode } from 'preact';
import type { ChartState, ChartTransition } from '../../../src/model/chart.ts';
import { SourceLink } from '../editor/SourceLink.tsx';
import type { Site } from '../session/breakpoints.ts';
import { Button } from '../ui/controls.tsx';
import { StopDot } from '../ui/StopDot.tsx';
import type { Box, Edge } from './graph.ts';
import { callWords, transitionWords } from './words.ts';

export function stateSite(archetype: string, { path }: ChartState): Site {
  return { kind: 'state', archetype, path, label: `state ${path}` };
}

export function transitionSite(archetype: string, { id }: ChartTransition): Site {
  return { kind: 'transition', archetype, id, label: id };
}

export function transitionsOf(part: Box | Edge): ChartTransition[] {
  return 'kind' in part ? part.state.transitions : part.lines.flatMap((line) => line.transitions);
}

interface PickedProps {
  part: Box | Edge;
  /** Left out for a chart that no guard runs. */
  archetype?: string;
  onClose(): void;
}

/** All about a state or an edge, with its breakpoints. */
export function Picked({ part, archetype, onClose }: PickedProps): VNode {
  const { state } = part;
  const isState = 'kind' in part && part.kind === 'state';
  const facts = [
    state.tree && `tree ${state.tree}`,
    state.entry.length > 0 && `entry ${state.entry.map(callWords).join(', ')}`,
    state.exit.length > 0 && `exit ${state.exit.map(callWords).join(', ')}`,
  ];
  return (
    <section class="picked" aria-label="Picked part">
      <div class="row">
        {isState && archetype && <StopDot site={stateSite(archetype, state)} />}
        <b class="grow clip">{isState ? state.path : `From ${state.path || 'any state'}`}</b>
        {archetype && <SourceLink source={(isState ? state : transitionsOf(part)[0])?.source} />}
        <Button icon={X} title="Close" onClick={onClose} />
      </div>
      {isState && state.description && <p>{state.description}</p>}
      {isState && <p class="muted">{facts.filter(Boolean).join(' · ')}</p>}
      <ul>
        {transitionsOf(part).map((each) => (
          <li key={each.id} class="row" title={each.description}>
            {archetype && <StopDot site={transitionSite(archetype, each)} />}
            <span>
              {transitionWords(each)}
              {each.targets.length > 0 && <b> → {each.targets.join(', ')}</b>}
              <span class="muted"> {each.actions.map(callWords).join(', ')}</span>
            </span>
          </li>
        ))}
      </ul>
    </section>
  );
}

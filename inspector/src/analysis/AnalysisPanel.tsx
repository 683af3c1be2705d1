import { Radar } from 'lucide';
import type { VNode } from 'preact';
import { level } from '../state.ts';
import { Empty } from '../ui/controls.tsx';
import { Results } from './Results.tsx';
import { Setup } from './Setup.tsx';
import { analysis } from './state.ts';

function reveal(results: HTMLElement | null): void {
  results?.scrollIntoView({ block: 'nearest' });
}

export default function AnalysisPanel(): VNode {
  if (!level.value) return <Empty icon={Radar} title="No level is open" />;
  return (
    <div class="scroll">
      <Setup />
      {analysis.value && (
        <div ref={reveal}>
          <Results analysis={analysis.value} />
        </div>
      )}
    </div>
  );
}

import { computed, effect, signal } from '@preact/signals';
import type { Analysis, Findings, Progress } from '../../../src/analysis/index.ts';
import type { Point } from '../../../src/geometry/point.ts';
import type { Gait } from '../../../src/model/basics.ts';
import type { Facts } from '../../../src/model/facts.ts';
import { build, running, subject } from '../project/subject.ts';
import { level, pack } from '../state.ts';
import type { Job, Reply } from './messages.ts';

export interface Choices {
  gait: Gait;
  facts: Facts;
  compare: Facts;
  from?: Point;
  to?: Point;
}

const FRESH: Choices = { gait: 'crouch', facts: {}, compare: {} };

export const choices = signal(FRESH);
export const progress = signal<Progress | undefined>(undefined);
export const analysis = signal<Analysis | undefined>(undefined);
/** Why there is no analysis on show. */
export const remark = signal('');
export const measure = signal<'watched' | 'window' | 'change'>('watched');
/** Which of two conditions is on show. */
export const side = signal<'first' | 'second'>('first');

export const findings = computed<Findings | undefined>(() =>
  side.value === 'second' ? analysis.value?.comparison : analysis.value,
);

export const ends = computed(() => ({
  from: choices.value.from ?? level.value?.start,
  to: choices.value.to ?? level.value?.goal,
}));

let worker: Worker | undefined;

export function choose(change: Partial<Choices>): void {
  choices.value = { ...choices.value, ...change };
}

export function cancel(why = ''): void {
  worker?.terminate();
  worker = undefined;
  progress.value = undefined;
  remark.value = why;
}

function receive({ data }: MessageEvent<Reply>): void {
  if ('progress' in data) progress.value = data.progress;
  else if ('fault' in data) cancel(data.fault);
  else {
    cancel();
    const { comparison } = data.analysis;
    side.value = 'first';
    if (comparison || measure.value === 'change') measure.value = comparison ? 'change' : 'watched';
    analysis.value = data.analysis;
  }
}

export function analyse(): void {
  if (!pack.value || !level.value) return;
  const { gait, facts, compare } = choices.value;
  const job: Job = {
    modules: build.value?.modules ?? [],
    options: {
      pack: { ...pack.value, vocabulary: undefined },
      level: level.value,
      seed: running.value?.scenario.seed,
      gait,
      facts,
      compare: Object.keys(compare).length > 0 ? compare : undefined,
      ...(ends.value.from && ends.value.to && ends.value),
    },
  };
  cancel();
  analysis.value = undefined;
  progress.value = { stage: 'Starting', share: 0 };
  worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = receive;
  worker.onerror = ({ message }) => cancel(message || 'The analysis could not be started.');
  worker.postMessage(job);
}

// Figures for data that has since changed would mislead.
effect(() => {
  void [pack.value, level.value];
  const hadAny = analysis.peek() ?? progress.peek();
  analysis.value = undefined;
  cancel(hadAny ? 'The level or the pack has changed. Analyse it again.' : '');
});

effect(() => {
  void subject.value;
  choices.value = FRESH;
});

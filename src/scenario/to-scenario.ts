import { Document, isSeq, visit } from 'yaml';
import type { WorldEvent } from '../model/events.ts';
import type { Expectation } from '../model/written/scenario/expect.ts';
import type { Scenario } from '../model/written/scenario/scenario.ts';
import type { World } from '../world/api.ts';
import { round } from './format.ts';
import { type History, isIn, type Stay, watch } from './history.ts';
import type { Verdict } from './judge.ts';
import { playScenario } from './play.ts';
import { RecordingError } from './recording.ts';
import { createReplayer, type ReplayOptions } from './replay.ts';
import { transcribe } from './transcribe.ts';

export interface TestOptions extends Omit<ReplayOptions, 'save'> {
  name: string;
  /** As the file should say them: a pack's name or path, and a level's path or the level itself. */
  written: { pack: string; level: string | object };
}

export interface RecordedTest {
  scenario: Scenario;
  /** The text of a `*.scenario.yaml` file. */
  text: string;
  /** Expectations that the script misses, as when the game's own rays or paths decided them. */
  unmet: Verdict[];
}

/** Turns a recording into a scenario that expects what happened in it. */
export function scenarioFromRecording(options: TestOptions): RecordedTest {
  const { recording, name, written } = options;
  if (recording.start.tick > 0) {
    throw new RecordingError(
      'A scenario starts with its level, and this recording starts later. Record from before the first step.',
    );
  }
  const replayer = createReplayer(options);
  const { world } = replayer;
  const intruders = intrudersOf(world);
  const script = transcribe(world);
  const history = watch(world);
  while (!replayer.done) replayer.step();

  const scenario: Scenario = {
    name,
    seed: recording.start.seed,
    duration: Math.max(round(world.time, 3), 0.1),
    movement: recording.hooks.movement,
    intruders,
    script: script(),
    expect: expectationsOf(history),
  };
  const { verdicts } = playScenario({ scenario, pack: world.pack, level: world.level });
  const unmet = verdicts.filter(({ failure }) => failure !== undefined);
  return { scenario, text: writeScenario(scenario, written), unmet };
}

function intrudersOf(world: World): Scenario['intruders'] {
  return world.intruders().map(({ id, at: [x, y, z], gait, cover, hidden }) => ({
    id,
    at: z === 0 ? [x, y] : [x, y, z],
    gait,
    cover,
    hidden: hidden || undefined,
  }));
}

function expectationsOf(history: History): Expectation[] {
  const happened = history.events.flatMap((event) => {
    const entry = expectationOf(event, history);
    return entry ? [{ ...entry, time: round(event.time) }] : [];
  });
  const calm = [...history.guards]
    .filter(([, { stays }]) => isCalmThroughout(stays))
    .map(([id]) => id);
  const absent: Expectation[] = [];
  if (calm.length > 0) absent.push({ guard: calm, is: 'unaware', after: 0 });
  if (!history.events.some(({ type }) => type === 'alarm')) absent.push({ alarm: false });
  return [...happened, ...absent];
}

function isCalmThroughout(stays: readonly Stay[]): boolean {
  const wasAlwaysThere = stays[0]?.since === 0 && stays.at(-1)?.until === Infinity;
  return wasAlwaysThere && stays.every(({ awareness }) => awareness === 'unaware');
}

function expectationOf(event: WorldEvent, history: History): Expectation | undefined {
  switch (event.type) {
    case 'transition': {
      const before = history.before.get(event.id) ?? { state: event.from };
      const names = event.to.split(' + ');
      if (event.awareness !== 'none') names.unshift(event.awareness);
      const becomes = names.find((name) => !isIn(before, name));
      return becomes ? { guard: event.guard, becomes } : undefined;
    }
    case 'signal':
      return { guard: event.guard, signal: event.device };
    case 'alarm':
      return { alarm: event.zone ?? true };
    case 'mission-failed':
      return { guard: event.guard, missionFailed: true };
    default:
      return undefined;
  }
}

/** The text of a scenario file, with one entry to a line. */
export function writeScenario(scenario: Scenario, written: TestOptions['written']): string {
  const { name, case: _case, ...rest } = scenario;
  const withoutSources = JSON.stringify({ name, ...written, ...rest }, (key, value) =>
    key === 'source' ? undefined : value,
  );
  const document = new Document(JSON.parse(withoutSources));
  visit(document, {
    Map(_key, node, path): void {
      node.flow = isSeq(path.at(-1));
    },
    Seq(_key, node): void {
      node.flow = node.toJSON().every((item: unknown) => typeof item !== 'object');
    },
  });
  return document.toString({ lineWidth: 0 });
}

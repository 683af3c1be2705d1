import { batch, effect, signal } from '@preact/signals';
import { idOf } from '../../../src/authoring/file-kinds.ts';
import type { Scenario } from '../../../src/model/written/scenario/scenario.ts';
import { hit, runTo } from '../clock.ts';
import { fitCamera, framed, yDown } from '../map/camera.ts';
import { course } from '../play/steering.ts';
import { tool } from '../play/tools.ts';
import { scenarioDriver } from '../session/drivers.ts';
import { Run } from '../session/run.ts';
import type { Session } from '../session/session.ts';
import * as state from '../state.ts';
import { notify, notifyOfFault } from '../ui/notices.ts';
import type { Build } from './build.ts';
import { drafts, project, textOf } from './files.ts';

/** Typing and bursts of changes on disk are left this long to settle. */
const MILLISECONDS_TO_SETTLE = 120;

/** What is open. */
export type Subject =
  | { kind: 'file'; name: string; path: string; case?: string }
  | { kind: 'recording' | 'game'; name: string };

export const subject = signal<Subject | undefined>(undefined);
/** The latest, which is not the one that is running if it has errors. */
export const build = signal<Build | undefined>(undefined);
/** What is running, when a file is open. */
export const running = signal<Build['playables'][number] | undefined>(undefined);

/** Puts a new session on show, or none while one is being made. */
export function show(next: Session | undefined): void {
  batch(() => {
    const { session, chosenGuard, chosenIntruder, chosenEvent, chosenFloor } = state;
    for (const choice of [chosenGuard, chosenIntruder, chosenEvent, chosenFloor, tool, hit]) {
      choice.value = undefined;
    }
    course.value = [];
    session.value = next;
    state.playing.value = false;
    if (!next) return;
    framed.value = next.level.bounds;
    yDown.value = next.level.yDown ?? false;
    fitCamera();
  });
  state.chooseFirstGuard();
}

/** Closes what is open, and names what will be. */
export function turnTo(next: Subject): void {
  batch(() => {
    subject.value = next;
    build.value = undefined;
    running.value = undefined;
    show(undefined);
  });
  const query = new URLSearchParams(next.kind === 'file' ? { open: next.path } : {});
  if (next.kind === 'file' && next.case) query.set('case', next.case);
  history.replaceState(null, '', `?${query}`.replaceAll('%2F', '/'));
  document.title = `${next.name} · Pengawal`;
}

function scriptOf({ intruders, script, seed, duration }: Scenario): string {
  // With no end it is free play, where a level's new `start` is no reason to begin again.
  const essentials = Number.isFinite(duration) && { intruders, script, seed, duration };
  return JSON.stringify(essentials, (key, value) => (key === 'source' ? undefined : value));
}

function play(next: Build['playables'][number]): void {
  const { scenario, pack, level } = next;
  const [before, run] = [running.value, state.session.value];
  if (
    run instanceof Run &&
    before &&
    before.level.id === level.id &&
    scriptOf(before.scenario) === scriptOf(scenario)
  ) {
    if (JSON.stringify([pack, level]) === JSON.stringify([before.pack, before.level])) return;
    run.edit({ pack, level });
    state.sessionChanged();
    if (`${level.bounds}` !== `${before.level.bounds}`) framed.value = level.bounds;
    if (drafts.value.size === 0) notify({ text: 'The guards have taken up the edit.' });
  } else {
    const [chosen, wasPlaying] = [state.chosenGuard.value, state.playing.value];
    show(new Run(scenarioDriver(scenario), { pack, level }));
    if (run) runTo(run.tick);
    state.chosenGuard.value = chosen ?? state.chosenGuard.value;
    state.playing.value = wasPlaying;
  }
  running.value = next;
}

let latest = 0;
/** The texts that the last build was made from. */
let builtFrom = '';

function textsOf({ files, folders }: Build): string {
  const isInPack = (path: string): boolean =>
    folders.some((folder) => folder === '.' || path.startsWith(folder));
  return JSON.stringify([files.map(textOf), Object.keys(project.value.files).filter(isInPack)]);
}

/** Compiles what is open, and hands the result to the guards unless it has errors. */
export async function rebuild(): Promise<void> {
  const ticket = ++latest;
  const wanted = subject.peek();
  const { buildFile, buildPack } = await import('./build.ts');
  const id = state.pack.peek()?.id ?? '';
  const built = await (wanted?.kind === 'file' ? buildFile(wanted.path) : buildPack(id));
  if (ticket !== latest || wanted !== subject.peek()) return;
  builtFrom = textsOf(built);
  build.value = built;
  const chosen = built.playables.find(
    ({ scenario }) => wanted?.kind === 'file' && scenario.case === wanted.case,
  );
  const playable = chosen ?? built.playables[0];
  if (playable) play(playable);
}

export async function openFile(path: string, caseName?: string): Promise<void> {
  turnTo({ kind: 'file', name: idOf(path), path, case: caseName });
  await rebuild().catch(notifyOfFault);
}

effect(() => {
  void [project.value, drafts.value];
  const timer = setTimeout(() => {
    const isStale = build.value && textsOf(build.value) !== builtFrom;
    if (isStale) rebuild().catch(notifyOfFault);
  }, MILLISECONDS_TO_SETTLE);
  return () => clearTimeout(timer);
});

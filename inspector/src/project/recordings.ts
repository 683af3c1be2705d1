import { isRecording } from '../../../src/inspect/messages.ts';
import { readRecording } from '../../../src/scenario/recording.ts';
import { looseChart } from '../chart/loose.ts';
import { runTo, seek } from '../clock.ts';
import { recordingDriver } from '../session/drivers.ts';
import { Run } from '../session/run.ts';
import { enlarged, showPanel } from '../shell/layout.ts';
import { session } from '../state.ts';
import { download } from '../ui/download.ts';
import { rebuild, show, turnTo } from './subject.ts';

export function saveRecording(): void {
  const run = session.value;
  if (run instanceof Run)
    download(`${run.level.id}.recording.json`, JSON.stringify(run.recordUpTo(run.last)));
}

async function openRecording(name: string, text: string): Promise<void> {
  const recording = readRecording(text);
  // A recording cannot hold code, so a pack's own actions come from the project.
  const { buildPack } = await import('./build.ts');
  const vocabulary = (await buildPack(recording.pack.id)).pack?.vocabulary;
  const run = new Run(recordingDriver(recording), {
    pack: { ...recording.pack, vocabulary },
    level: recording.level,
  });
  turnTo({ kind: 'recording', name });
  show(run);
  runTo(recording.end.tick);
  seek(run.first);
  await rebuild();
}

/** Opens a recording or an XState chart, and says whether the text was either. Faults throw. */
export async function openLoose(name: string, written: string): Promise<boolean> {
  const text = written.replace(/^\uFEFF/, '');
  if (isRecording(text)) {
    await openRecording(name, text);
    return true;
  }
  const { readChart } = await import('../chart/from-xstate.ts');
  const chart = readChart(name, text);
  if (!chart) return false;
  looseChart.value = chart;
  showPanel('chart');
  enlarged.value = 'chart';
  return true;
}

export async function openFromDisk(file: File): Promise<void> {
  if (await openLoose(file.name, await file.text())) return;
  throw new Error(`${file.name} is neither a recording nor an XState chart.`);
}

export type { Expectation } from '../model/written/scenario/expect.ts';
export type { Scenario } from '../model/written/scenario/scenario.ts';
export type { ScriptEntry } from '../model/written/scenario/script.ts';
export { explainChain } from './explain.ts';
export { describeEvent, formatEvent } from './format.ts';
export { type Judge, judge, type Verdict } from './judge.ts';
export { type Outcome, type PlayOptions, playScenario } from './play.ts';
export { createPlayer, type Player, type PlayerOptions, type PlayerSave } from './player.ts';
export { type Recorder, record } from './record.ts';
export { type Recording, RecordingError, readRecording } from './recording.ts';
export {
  createReplayer,
  type Replay,
  type Replayer,
  type ReplayOptions,
  type ReplaySave,
  replay,
} from './replay.ts';
export { describeFailures, describeVerdict } from './report.ts';
export { type Playable, ScriptError, titleOf } from './scenario.ts';
export {
  type RecordedTest,
  scenarioFromRecording,
  type TestOptions,
  writeScenario,
} from './to-scenario.ts';

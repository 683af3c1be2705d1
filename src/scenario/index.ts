export type { Expectation } from '../model/written/scenario/expect.ts';
export type { Scenario } from '../model/written/scenario/scenario.ts';
export type { ScriptEntry } from '../model/written/scenario/script.ts';
export { explainChain } from './explain.ts';
export type { Verdict } from './judge.ts';
export { type Outcome, type PlayOptions, playScenario } from './play.ts';
export { createPlayer, type Player, type PlayerOptions, type PlayerSave } from './player.ts';
export { type Recorder, record } from './record.ts';
export { type Recording, RecordingError, readRecording } from './recording.ts';
export {
  createReplayer,
  type Replay,
  type Replayer,
  type ReplayOptions,
  replay,
} from './replay.ts';
export { describeFailures } from './report.ts';
export { type Playable, ScriptError } from './scenario.ts';
export { type RecordedTest, scenarioFromRecording, type TestOptions } from './to-scenario.ts';

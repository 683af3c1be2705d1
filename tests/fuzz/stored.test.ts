import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { SaveError } from 'pengawal';
import { DataError, loadScenario, loadScenarios } from 'pengawal/node';
import {
  createPlayer,
  describeFailures,
  playScenario,
  RecordingError,
  readRecording,
  record,
  replay,
  ScriptError,
} from 'pengawal/scenario';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { playOut, write } from '../scenario/support.ts';
import { mutatedData, mutatedText, RUNS, withEachWordAs } from './mutate.ts';

const TEXT = readFileSync(new URL('./everything.scenario.yaml', import.meta.url), 'utf8');
const original = await loadScenario(write(TEXT));

function parses(text) {
  try {
    return Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

describe('a mutated scenario plays, or is refused with a place', () => {
  async function tryOut(text) {
    try {
      for (const loaded of await loadScenarios(write(text, 'mutant.scenario.yaml'))) {
        loaded.scenario.duration = Math.min(loaded.scenario.duration, 3);
        describeFailures(loaded, playScenario(loaded));
      }
    } catch (error) {
      if (!(error instanceof DataError || error instanceof ScriptError)) throw error;
      const places = error.diagnostics ?? [error.source];
      expect(places.length).toBeGreaterThan(0);
      for (const place of places) expect(place.file).toMatch(/\.yaml$/);
    }
  }

  test('the original passes', () => {
    expect(playScenario(original).verdicts.filter(({ failure }) => failure)).toEqual([]);
  });
  test('with a name that every object inherits in place of each word', async () => {
    for (const mutant of withEachWordAs('constructor', TEXT)) await tryOut(mutant);
  });
  test('as text', () => fc.assert(fc.asyncProperty(mutatedText(TEXT), tryOut), RUNS));
  test('as data', () =>
    fc.assert(
      fc.asyncProperty(
        mutatedData(parse(TEXT)).map((data) => JSON.stringify(data)),
        tryOut,
      ),
      RUNS,
    ));
});

describe('a mutated file is refused with the reason, or gives the same end as the original', () => {
  const player = createPlayer(original);
  const recorder = record(player.world);
  for (let tick = 0; tick < 40; tick++) player.step();
  const save = player.save();
  playOut(player);
  const { hash } = player.world.save();
  const recording = recorder.stop();

  function holds(attempt, Refusal) {
    let end = '';
    try {
      end = attempt().save().hash;
    } catch (error) {
      if (error instanceof Refusal) return;
      throw error;
    }
    expect(end).toBe(hash);
  }

  test('a save', () => {
    const fromText = mutatedText(JSON.stringify(save))
      .filter(parses)
      .map((text) => JSON.parse(text));
    // Without its walks it is a plain save of the world, from which they are planned anew.
    const saves = fc.oneof(fromText, mutatedData(save)).filter((each) => 'script' in each);
    const resume = (mutant) => {
      const resumed = createPlayer({ ...original, save: mutant });
      playOut(resumed);
      return resumed.world;
    };
    fc.assert(
      fc.property(saves, (mutant) => holds(() => resume(mutant), SaveError)),
      RUNS,
    );
  });

  test('a recording', () => {
    const texts = fc.oneof(
      mutatedText(JSON.stringify(recording)),
      mutatedData(recording).map((data) => JSON.stringify(data)),
    );
    const play = (text) => replay({ recording: readRecording(text) }).world;
    fc.assert(
      fc.property(texts, (text) => holds(() => play(text), RecordingError)),
      RUNS,
    );
  });

  test('either, when it is nested without end', () => {
    const deep = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
    const text = JSON.stringify({ ...recording, log: 'deep' }).replace('"deep"', deep);
    expect(() => readRecording(text)).toThrow(RecordingError);
    const script = { walks: JSON.parse(deep), hash: '' };
    expect(() => createPlayer({ ...original, save: { ...save, script } })).toThrow(SaveError);
  });
});

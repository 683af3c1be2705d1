import type { Expect } from '../model/expect.ts';
import type { Level } from '../model/level.ts';
import type { Pack } from '../model/pack.ts';
import type { EngineOptions } from './engine.ts';
import type { Units } from './units/units.ts';

export interface WorldOptions extends EngineOptions {
  /** The game's own units and axes, which the world then speaks both ways. */
  units?: Units;
}

export interface CreateOptions extends WorldOptions {
  /** Default 1. */
  seed?: number;
}

export interface RestoreOptions extends WorldOptions {
  /** What `world.save()` gave, or that through JSON. */
  save: unknown;
}

const FIELDS = ['pack', 'level', 'vocabulary', 'hooks', 'maxStep', 'sleep', 'units'];

export function checkData(data: { pack: Pack; level: Level }, expect: Expect): void {
  expect.fields(data, 'The options');
  expect.pack(data.pack);
  expect.level(data.level);
}

export function checkOptions(options: WorldOptions, own: 'seed' | 'save', expect: Expect): void {
  expect.fields(options, 'The options', [...FIELDS, own]);
  checkData(options, expect);
  const { hooks = {}, vocabulary = [], maxStep, sleep = true } = options;
  expect.boolean(sleep, 'sleep');
  if (maxStep !== undefined) expect.number(maxStep, 'maxStep', 0.001, 86_400);

  expect.list(vocabulary, 'vocabulary');
  for (const entry of vocabulary) {
    const isEntry = ['action', 'condition', 'sense'].includes(entry?.kind);
    expect.that(isEntry, 'Each entry', 'from defineAction, defineCondition or defineSense', entry);
  }

  expect.fields(hooks, 'hooks', ['movement', 'ray', 'path']);
  const { movement = 'game', ray, path } = hooks;
  expect.that(movement === 'game', 'hooks.movement', "'game'", movement);
  for (const [name, hook] of Object.entries({ ray, path })) {
    if (hook !== undefined) expect.callable(hook, `hooks.${name}`);
  }
}

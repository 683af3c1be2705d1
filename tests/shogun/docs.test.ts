import { readFileSync } from 'node:fs';
import { test } from 'vitest';
import { expectTables } from '../support/tables.ts';
import { pack, pathOf } from './support.ts';

const IN_ROSTER = ['arc', 'nearRange', 'farRange', 'buildUp'];
const archetypes = ['guard', 'straw-hat', 'samurai', 'civilian'].map((id) => pack.archetypes[id]);
const names = archetypes.map(({ name }) => name);
const code = (name) => `\`${name}\``;
const eventOr = (event) => (event && event !== 'ignore' ? code(event) : '–');

const roster = archetypes.map(({ id, description, numbers }) => [
  code(id),
  `${numbers.arc}°`,
  `${numbers.nearRange} / ${numbers.farRange} m`,
  `${numbers.buildUp} s`,
  description,
]);

const sounds = Object.entries(pack.sounds).map(([id, { radius }]) => [code(id), `${radius} m`]);

const reactions = [
  'stone',
  'whistle',
  'animal-call',
  'sake',
  'run',
  'print',
  'projectile',
  'body',
].map((id) => {
  const usual = (pack.sounds[id] ?? pack.things[id]).sends;
  return [code(id), ...archetypes.map(({ reactions }) => eventOr(reactions[id] ?? usual))];
});

const attacks = Object.entries(pack.deeds)
  .filter(([, { inflicts }]) => inflicts)
  .map(([id, { inflicts, sound, impact }]) => [
    code(id),
    eventOr(sound ?? impact),
    ...archetypes.map(({ suffers }) => code(suffers[id] ?? inflicts)),
  ]);

/** A number's meaning is the comment beside it, where it is first given. */
const written = ['person', 'guard', 'civilian']
  .map((id) => readFileSync(pathOf(`archetypes/${id}.archetype.yaml`), 'utf8'))
  .join('');
const numbers = [...new Set(archetypes.flatMap(({ numbers }) => Object.keys(numbers)))]
  .filter((name) => !IN_ROSTER.includes(name))
  .map((name) => [
    code(name),
    ...archetypes.map(({ numbers }) => numbers[name] ?? '–'),
    written.match(new RegExp(`^  ${name}: \\S+ # (.+)`, 'm'))[1],
  ]);

test("the pack's page has its present figures", () =>
  expectTables('shogun.md', {
    roster: [['Archetype', 'Arc', 'Near / far band', 'Build-up', ''], ...roster],
    sounds: [['Sound', 'Carries'], ...sounds],
    reactions: [['Stimulus', ...names], ...reactions],
    attacks: [['Attack', 'Sound', ...names], ...attacks],
    numbers: [['Number', ...names, 'Meaning'], ...numbers],
  }));

import fc from 'fast-check';
import { convertMDSLToJSON } from 'mistreevous';
import { describe, expect, test } from 'vitest';
import { Faults, textFile } from '../../src/authoring/index.ts';
import { readMdsl } from '../../src/authoring/tree/mdsl.ts';
import { nodesOf } from '../../src/model/tree.ts';
import { expectFaults, packWith, unplaced } from './support.ts';

const mdsl = (text) => ({ 'duty.tree.mdsl': text });
const yaml = (text) => ({ 'duty.tree.mdsl': undefined, 'duty.tree.yaml': text });
const rootOf = async (files) => (await packWith(files)).archetypes.sentry.trees.duty.root;

test('MDSL is read as mistreevous reads it', () => {
  const joined = (...parts) =>
    fc
      .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
      .map((all) => all.join(''));
  const gap = fc.constantFrom(' ', '\n', '\t ', ' /* a\nnote */ ');
  const word = (...words) => fc.constantFrom(...words, ...words.map((one) => one.toUpperCase()));
  const value = fc.constantFrom(
    '1',
    '-2.5',
    '1e3',
    'true',
    'false',
    'null',
    '$speed',
    '"a, b"',
    '"{x}"',
    '"//"',
    '""',
    '"it\\"s"',
  );
  const call = joined(
    fc.constantFrom('go', 'is-it', 'a.b'),
    fc.array(joined(', ', value), { maxLength: 3 }).map((all) => all.join('')),
    fc.constantFrom('', ','),
  );
  const bracketed = (inner) => fc.oneof(joined('[', inner, ']'), joined(' (', inner, ')'));
  const attributes = fc
    .shuffledSubarray(['while', 'until', 'entry', 'step', 'exit'], { maxLength: 2 })
    .chain((names) =>
      joined(
        ...names.map((name) =>
          joined(
            ' ',
            word(name),
            bracketed(call),
            /while|until/.test(name) ? fc.constantFrom('', ' then succeed', ' THEN fail') : '',
          ),
        ),
      ),
    );
  const span = fc.constantFrom('', '[]', ' [3]', '[2, 50]');
  const { node } = fc.letrec((tie) => ({
    node: fc.oneof(
      { maxDepth: 4 },
      joined(word('action', 'condition'), bracketed(call), attributes),
      joined(word('wait'), span, attributes),
      joined(word('branch'), bracketed('other')),
      joined(word('flip', 'succeed', 'fail'), attributes, '{', tie('node'), '}'),
      joined(word('repeat', 'retry'), span, attributes, gap, '{', tie('node'), '}'),
      joined(
        word('sequence', 'selector', 'parallel', 'race', 'all', 'lotto'),
        attributes,
        '{',
        tie('node'),
        gap,
        tie('node'),
        '}',
      ),
      joined('lotto [0, 4]', attributes, '{', tie('node'), gap, tie('node'), '}'),
    ),
  }));
  const file = joined(word('root'), attributes, '{', node, '}', gap, 'root [other] {', node, '}');
  fc.assert(
    fc.property(file, (text) => {
      const faults = new Faults();
      expect(readMdsl(textFile('a.mdsl', text), faults)?.value).toEqual(convertMDSLToJSON(text));
      expect(faults.diagnostics).toEqual([]);
    }),
    { seed: 7, numRuns: 400 },
  );
});

test('one tree compiles the same from MDSL, from YAML, and from the JSON that mistreevous makes', async () => {
  const text =
    'root { repeat [2, 4] until(hasRoute) then succeed { action [moveTo, "post", "run", $range] exit(standDown) } }';
  const fromMdsl = unplaced(await rootOf(mdsl(text)));
  const fromJson = await rootOf({
    'duty.tree.mdsl': undefined,
    'duty.tree.json': JSON.stringify(convertMDSLToJSON(text)),
  });
  const fromYaml = await rootOf(
    yaml(`
type: root
child:
  type: repeat
  iterations: [2, 4]
  until: { call: hasRoute, succeedOnAbort: true }
  child: { type: action, call: moveTo, args: { within: $range, place: post, gait: run }, exit: { call: standDown } }`),
  );
  expect(unplaced(fromJson)).toEqual(fromMdsl);
  expect(unplaced(fromYaml)).toEqual(fromMdsl);
  expect(fromMdsl.children[0].children[0].call.args).toEqual({
    place: 'post',
    gait: 'run',
    within: { $: 'range' },
  });
});

test('MDSL takes // comments, and block comments with CRLF line ends', async () => {
  const root = await rootOf(
    mdsl('/* one\r\ntwo */\r\nroot { // the top\r\n  wait [500]// half a second\r\n}\r\n'),
  );
  expect(root.children[0]).toMatchObject({
    duration: [0.5],
    source: { file: 'duty.tree.mdsl', line: 4, column: 3 },
  });
});

test("an archetype's numbers can time a wait, count a loop and weigh a lotto", async () => {
  const root = await rootOf(
    mdsl(
      'root { retry [$range] { lotto [$range, 1] { wait [250, $calmDown] wait ["3 beats"] } } }',
    ),
  );
  const [, retry, lotto, first, second] = nodesOf(root);
  expect([retry.times, lotto.weights, first.duration, second.duration]).toEqual([
    [{ $: 'range' }],
    [{ $: 'range' }, 1],
    [0.25, { $: 'calmDown' }],
    [1.5],
  ]);
});

test("a branch keeps the guards and callbacks on its tree's root, and nodes are numbered parents first", async () => {
  const root = await rootOf(
    mdsl(
      'root { sequence { branch [nap] branch [nap] } } root [nap] while(hasRoute) exit(standDown) { wait }',
    ),
  );
  const nodes = nodesOf(root);
  expect(nodes.map(({ id, type }) => `${id} ${type}`)).toEqual([
    '0 root',
    '1 sequence',
    '2 branch',
    '3 root',
    '4 wait',
    '5 branch',
    '6 root',
    '7 wait',
  ]);
  expect(nodes[6]).toMatchObject({ while: { name: 'hasRoute' }, exit: { name: 'standDown' } });
});

describe('faults', () => {
  test.each([
    [
      'an unknown action',
      mdsl('root {\r\n  action [‸moevTo, "post"]\r\n}'),
      /Did you mean "moveTo"/,
    ],
    [
      'an unknown function in a guard',
      mdsl('root { wait while(‸hasRoot) }'),
      /Did you mean "hasRoute"/,
    ],
    ['an unknown node', mdsl('root { ‸selecter { wait } }'), /Did you mean "selector"/],
    [
      'an unknown attribute',
      mdsl('root { sequence ‸whlie(hasRoute) { wait } }'),
      /Did you mean "while"/,
    ],
    ['a word without quotes', mdsl('root { action [moveTo, ‸post] }'), /Write "post"/],
    ['an unknown place', mdsl('root { action [moveTo, ‸"psot"] }'), /Did you mean "post"/],
    [
      'text for a number',
      mdsl('root { action [moveTo, "post", "run", ‸"near"] }'),
      /"within" must be a number/,
    ],
    [
      'too many arguments',
      mdsl('root { action [face, "post", ‸2] }'),
      /Too many arguments for face\(place\)/,
    ],
    ['too few arguments', mdsl('root { action [‸face] }'), /needs "place"/],
    ['a condition as an action', mdsl('root { action [‸hasRoute] }'), /is a condition/],
    ['a callback that takes time', mdsl('root { wait entry(‸face, "post") }'), /takes time/],
    [
      'an entry that only charts may use',
      mdsl('root { action [‸notice] }'),
      /a tree cannot use it/,
    ],
    ['a fraction of a millisecond', mdsl('root { wait [‸1.5] }'), /whole milliseconds/],
    [
      'a wait that was meant in seconds',
      mdsl('root { repeat { wait [‸3] } }'),
      /warning: .* write 3000/,
    ],
    ['a backward range', mdsl('root { repeat [‸5, 2] { wait } }'), /smaller figure comes first/],
    ['a weight of 0', mdsl('root { lotto [1, ‸0] { wait wait } }'), /warning: .* never drawn/],
    ['too few weights', mdsl('root { lotto [‸1] { wait wait } }'), /needs 2 weights/],
    ['two nodes in a decorator', mdsl('root { wait ‸wait }'), /Put them in a sequence/],
    ['an empty composite', mdsl('root { sequence ‸{ } }'), /needs a node/],
    ['an open brace', mdsl('root ‸{ sequence { wait }'), /never closed/],
    ['a spare brace', mdsl('root { wait } ‸}'), /Expected a node/],
    ['an open quote', mdsl('root { action [face, ‸"post] }'), /never closed/],
    ['an open comment', mdsl('root { wait } ‸/* soon'), /never closed/],
    ['a missing comma', mdsl('root { action [face ‸"post"] }'), /a comma or ]/],
    ['no main root', mdsl('‸root [nap] { wait }'), /one root with no name/],
    ['an unknown branch', mdsl('root { branch [‸dutty] }'), /Unknown tree "dutty"/],
    [
      'a cycle in one file',
      mdsl('root { branch [a] } root [a] { branch [b] } root [b] { branch [‸a] }'),
      /cycle: a → b → a/,
    ],
    ['a cycle in trees that nobody uses', { 'a.mdsl': 'root { branch [‸a] }' }, /cycle: a → a/],
    [
      'a misspelt key',
      yaml('type: root\nchild: { type: wait, ‸duraton: 500 }'),
      /Did you mean "duration"/,
    ],
    ['a misspelt type', yaml('type: root\nchild: { type: ‸wiat }'), /Did you mean "wait"/],
    [
      'a guard on a branch',
      yaml(
        '- { type: root, child: { type: branch, ref: a, ‸while: { call: hasRoute } } }\n- { type: root, id: a, child: { type: wait } }',
      ),
      /takes no guard/,
    ],
  ])('%s is reported where it was written', (_, files, words) => expectFaults(files, words));
});

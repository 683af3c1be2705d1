import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { edit, expectFaults, packWith, SMALL_PACK, unplaced } from './support.ts';

const compiled = async (files) => ({ ...unplaced(await packWith(files)), id: undefined });
const clean = await compiled({});
const each = (change) =>
  Object.fromEntries(Object.entries(SMALL_PACK).map(([path, text]) => [path, change(text, path)]));
const eachYaml = (change) => each((text, path) => (path.endsWith('.yaml') ? change(text) : text));
const renamed = (rename, change = (text) => text) => ({
  ...each(() => undefined),
  ...Object.fromEntries(
    Object.entries(eachYaml(change)).map(([path, text]) => [rename(path), text]),
  ),
});

test.each([
  ['CRLF line ends', each((text) => text.replaceAll('\n', '\r\n'))],
  ['CR line ends', each((text) => text.replaceAll('\n', '\r'))],
  ['a byte order mark', each((text) => `\uFEFF${text}`)],
  ['spaces at the ends of lines', each((text) => text.replaceAll('\n', ' \t \n'))],
  ['document markers', eachYaml((text) => `---${text}...\n---\n`)],
  ['comments with accents', eachYaml((text) => text.replaceAll('\n', ' # café\n'))],
  ['an indent on every line', eachYaml((text) => text.replaceAll('\n', '\n    '))],
  ['.yml and capitals in extensions', renamed((path) => path.replace('.yaml', '.YML'))],
  [
    'JSON indented with tabs',
    renamed(
      (path) => path.replace('.yaml', '.json'),
      (text) => JSON.stringify(parse(text), undefined, '\t'),
    ),
  ],
  [
    'JSON with trailing commas',
    renamed(
      (path) => path.replace('.yaml', '.json'),
      (text) => JSON.stringify(parse(text)).replace(/}$/, ',}'),
    ),
  ],
  [
    'JSON with comments',
    renamed(
      (path) => path.replace('.yaml', '.json'),
      (text) =>
        `// ours\n${JSON.stringify(parse(text), undefined, 2).replace('{', '{ /* a: 1 */')}`,
    ),
  ],
  [
    'anchors and merge keys',
    edit(
      'sentry.chart.yaml',
      '{ killed: .down, knockedOut: .down, removed: .down }',
      '{ killed: &fall .down, <<: { knockedOut: *fall, removed: *fall } }',
    ),
  ],
  ["an editor's hidden files", { '._pack.yaml': '\0', 'node_modules/x/a.chart.yaml': '?' }],
])('a pack with %s is the same pack', async (_, files) => {
  expect(await compiled(files)).toEqual(clean);
});

test.each([
  ['a decimal comma', edit('pack.yaml', 'beat: 0.5', 'beat: ‸0,5'), /Write 0.5/],
  ['a quoted number', edit('pack.yaml', 'beat: 0.5', 'beat: ‸"0.5"'), /no quotes/],
  [
    'no space after a colon',
    edit('sentry.archetype.yaml', 'calmDown: 4 }', 'calmDown: 4 }\nmovement: { ‸fixed:true }'),
    /space after the colon/,
  ],
  ['a key in another case', edit('pack.yaml', 'beat:', '‸Beat:'), /Did you mean "beat"/],
  [
    'a fault after a JSON comment',
    { 'a.trait.json': '{ /* one */ /* two */ ‸"ligth": 1 }' },
    /"light"/,
  ],
  ['a no-break space', edit('pack.yaml', 'beat: ', '‸beat:\u00A0'), /no-break space/],
  [
    'an unquoted #id in braces',
    edit('sentry.chart.yaml', '{ noise: wary } }\n  wary', '{ noise: #a.wary } }\n  ‸wary'),
    /# starts a comment/,
  ],
  [
    'a second document',
    { 'pack.yaml': `${SMALL_PACK['pack.yaml']}‸---\nname: Two` },
    /here is a second/,
  ],
])('%s gets a message that names the cause', (_, files, words) => expectFaults(files, words));

import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  bytesOf,
  csvLayer,
  entity,
  imported,
  ldtk,
  ldtkLevel,
  objectLayer,
  properties,
  ROOM,
  tmj,
  tmx,
} from './support.ts';

const packed = (compression: string, bytes: Buffer, size = 'width="8" height="6"') =>
  `<layer name="Walls" ${size}><data encoding="base64" compression="${compression}">${bytes.toString('base64')}</data></layer>`;
const guard = (values: object) =>
  objectLayer(
    `<object name="Watch" x="20" y="20">${properties({ archetype: 'pengawal-istana', ...values })}</object>`,
  );
/** A frame that asks for a window of a gigabyte, and then holds one empty block. */
const GREEDY_ZSTD = Buffer.from('28b52ffd00a0010000', 'hex');

it.each([
  ['an isometric map', tmx('', 'orientation="isometric"'), /:2:1: .*isometric/],
  ['a staggered map', tmx('', 'orientation="staggered"'), /staggered isometric/],
  ['a hexagonal map', JSON.stringify(tmj([], { orientation: 'hexagonal' })), /hexagonal/],
  ['a tileset', '<tileset tilewidth="8"/>', /tileset.*not a map/],
  ['other JSON', '{ "name": "game" }', /not a Tiled or LDtk/],
  ['an empty file', '', /:1:1: /],
  ['broken JSON', '{\n  "layers": [1 2]\n}', /:2:16: .*not valid JSON/],
  ['broken XML', tmx('<layer>'), /:4:1: .*not valid XML/],
  ['a missing tileset', tmx('<tileset firstgid="1" source="gone.tsx"/>'), /:3:1: .*gone\.tsx/],
  ['too few tiles', tmx(csvLayer('Walls', [1, 1])), /:3:1: .*48 tiles, and it has 2/],
  ['a word for a number', tmx(objectLayer('<object x="left"/>')), /:4:1: .*"x" must be a number/],
  ['damaged data', tmx(packed('zlib', bytesOf(ROOM))), /zlib tile data is damaged/],
  [
    'data that unpacks past its layer',
    tmx(packed('zlib', deflateSync(Buffer.alloc(5e7)))),
    /more tiles/,
  ],
  ['a zstd frame that wants a gigabyte', tmx(packed('zstd', GREEDY_ZSTD)), /zstd tile data/],
  [
    'a vast layer',
    tmx(packed('zlib', Buffer.alloc(1), 'width="99999" height="99999"')),
    /limit of .* cells/,
  ],
  ['a flood of elements', tmx('<a/>'.repeat(200_000)), /limit of 200,000 elements/],
  ['deep JSON', '['.repeat(1e5), /nested deeper/],
  ['deep XML', tmx('<group>'.repeat(1e4) + '</group>'.repeat(1e4)), /nested/],
  [
    'a misspelt archetype',
    tmx(guard({ archetype: 'pengawal-istna' })),
    /:4:1: [\s\S]*Did you mean "pengawal-istana"/,
  ],
  ['a route that is not there', tmx(guard({ route: 'Moat' })), /:4:1: .*"Moat"/],
  ['a facing that is no direction', tmx(guard({ facing: 'inwards' })), /:4:1: .*facing/],
])('refuses %s, and says where', async (_, text, message) => {
  await expect(imported({ map: text })).rejects.toMatchObject({
    name: 'DataError',
    message: expect.stringMatching(message),
  });
});

it.each([
  [{ walls: 'Wals' }, /Did you mean "Walls"/],
  [{ guards: { Wach: 'pengawal-istana' } }, /Did you mean "Watch"/],
  [{ pixelsPerMetre: 0 }, /pixelsPerMetre/],
  [{ wall: 'Walls' }, /Did you mean "walls"/],
  [{ level: 'Yard' }, /LDtk/],
])('refuses the mapping %o', async (mapping, message) => {
  await expect(
    imported({ 'a.tmx': tmx(csvLayer('Walls', ROOM) + guard({})) }, mapping),
  ).rejects.toThrow(message);
});

const TILESET = `<tileset firstgid="1" tilewidth="10" tileheight="10"><tile id="1" type="bell"><objectgroup>
  <object x="1" y="1"><polygon points="0,0 4,0 0,4"/></object></objectgroup></tile></tileset>`;
const SEEDS = [
  tmx(`${TILESET}<group name="A" offsetx="1">${packed('zlib', deflateSync(bytesOf(ROOM)))}</group>
    ${guard({ facing: 90 })}${objectLayer('<object gid="2" x="30" y="30" rotation="10"/><object name="Watch" x="20" y="20"><polyline points="0,0 9,9"/></object>')}`),
  JSON.stringify(
    tmj([
      {
        type: 'tilelayer',
        name: 'Walls',
        chunks: [{ x: 0, y: 0, width: 2, height: 1, data: [1, 0] }],
      },
      {
        type: 'objectgroup',
        objects: [
          {
            type: 'door',
            x: 9,
            y: 9,
            width: 20,
            height: 4,
            properties: [{ name: 'height', type: 'int', value: 2 }],
          },
        ],
      },
    ]),
  ),
  JSON.stringify(
    ldtk([
      ldtkLevel('A', ROOM, [
        entity('Guard', [20, 20], { archetype: 'pengawal-istana', route: [{ cx: 3, cy: 3 }] }),
      ]),
      ldtkLevel('B', ROOM, [], { worldX: 90 }),
    ]),
  ),
];
const ODD = [
  '',
  '0',
  '-1',
  '0.5',
  '1e9',
  '1e999',
  'null',
  'true',
  '[]',
  '{}',
  '[[]]',
  '"x"',
  '__proto__',
  'constructor',
  '&x;',
  '<',
  'layers',
  'object',
  'data',
];

it('meets any mutated map with a level or a located fault', async () => {
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...ODD)), {
    minLength: 1,
    maxLength: 2,
  });
  const outcomes = { imported: 0, refused: 0 };
  const survives = fc.asyncProperty(fc.constantFrom(...SEEDS), edits, async (seed, changes) => {
    const parts = seed.split(/([\w.+/-]+)/);
    for (const [at, text] of changes) parts[(at % (parts.length >> 1)) * 2 + 1] = text;
    try {
      await imported({ map: parts.join('') });
      outcomes.imported++;
    } catch (error) {
      expect(error.name, error.stack).toBe('DataError');
      expect(error.message).toMatch(/map:\d+:\d+: /);
      outcomes.refused++;
    }
  });
  await fc.assert(survives, { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 600) });
  expect(Math.min(outcomes.imported, outcomes.refused)).toBeGreaterThan(50);
});

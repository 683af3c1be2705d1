import { describe, expect, it } from 'vitest';
import { csvLayer, grid, imported, objectLayer, properties, tmj, tmx } from './support.ts';

const archetype = 'pengawal-istana';
const objects = (xml: string, mapping = {}, before = '') =>
  imported({ 'a.tmx': tmx(before + objectLayer(xml)) }, mapping);
const line = '<polyline points="0,0 30,0 30,20"/>';
const route = [
  [1, 1],
  [4, 1],
  [4, 3],
];

describe('guards', () => {
  it('come from a mapped name, a class or a property, however it is spelt', async () => {
    const { written } = await objects(
      `<object name="Night Watch" x="10" y="20"><point/></object>
      <object name="GateKeeper" class="Pengawal_Istana" x="20" y="20" width="10" height="20" rotation="90"/>
      <object name="José" x="50" y="20">${properties({ Archetype: archetype, facing: 'north', 'numbers.range': '9' })}</object>`,
      { guards: { 'night watch': archetype } },
    );
    expect(written.guards).toEqual([
      { id: 'night-watch', archetype, at: [1, 2] },
      { id: 'gate-keeper', archetype, at: [1, 2.5], facing: 90 },
      { id: 'josé', archetype, at: [5, 2], facing: 270, numbers: { range: 9 } },
    ]);
  });

  it('are numbered when they share a name, round any number that is taken', async () => {
    const xml = ['Watch', 'Watch', 'Watch 1'].map(
      (name, x) => `<object name="${name}" type="Man" x="${10 + x * 10}" y="10"/>`,
    );
    const { written } = await objects(xml.join(''), { guards: { Man: archetype } });
    expect(written.guards.map(({ id }) => id)).toEqual(['watch-2', 'watch-3', 'watch-1']);
  });

  it.each([
    ['a link', '<properties><property name="route" type="object" value="2"/></properties>', '', ''],
    ['its name', properties({ patrol: 'East Wall' }), 'name="East wall"', ''],
    ['sharing his name', '', 'name="Watch"', ''],
    ['its own property', '', '', properties({ guard: 'Watch' })],
  ])('find a route by %s', async (_, ofGuard, attributes, ofRoute) => {
    const { written, report } = await objects(
      `<object id="1" name="Watch" x="10" y="10">${ofGuard}<point/></object>
      <object id="2" ${attributes} x="10" y="10">${ofRoute}${line}</object>`,
      { guards: { Watch: archetype } },
    );
    expect(written.guards).toEqual([{ id: 'watch', archetype, at: [1, 1], route }]);
    expect(report.leftOut).toEqual([]);
  });

  it('walk the line that they are drawn as', async () => {
    const { written } = await objects(`<object type="${archetype}" x="10" y="10">${line}</object>`);
    expect(written.guards).toMatchObject([{ at: [1, 1], route }]);
  });

  it('take a list of waypoints, each with its own pause, and a partner', async () => {
    const list = '<item type="object" value="2"/><item type="object" value="3"/>';
    const { written } = await objects(
      `<object id="1" name="A" type="${archetype}" x="10" y="10"><properties>
        <property name="route" type="list">${list}</property>
        <property name="partner" type="object" value="4"/></properties></object>
      <object id="2" x="10" y="10"/>
      <object id="3" x="40" y="10">${properties({ pause: 2, facing: 90 })}</object>
      <object id="4" name="B" type="${archetype}" x="10" y="30"/>`,
    );
    expect(written.guards[0]).toMatchObject({
      partner: 'b',
      route: [[1, 1], { at: [4, 1], pause: 2, facing: 90 }],
    });
  });
});

describe('other objects', () => {
  it('fill each list of a level', async () => {
    const { written, report } = await objects(
      `<object name="Port" type="zone" width="80" height="60">${properties({ district: 'Upeh' })}</object>
      <object type="crowd" x="10" y="10" width="20" height="10"/>
      <object name="Bell 2" x="20" y="40"/>
      <object type="light" x="10" y="10" width="40" height="40"><ellipse/></object>
      <object name="Gate" type="door" x="50" y="10" width="4" height="20">${properties({ open: true })}</object>
      <object name="Barracks" type="post" x="70" y="50">${properties({ sends: archetype, count: 3 })}</object>
      <object name="Roof" type="floor" x="60" y="0" width="20" height="20">${properties({ height: 3 })}</object>
      <object type="stair" x="70" y="45">${properties({ height: 3 })}<polyline points="0,0 0,-25"/></object>
      <object type="HidingPlace" x="30" y="50"/><object type="exit" x="5" y="55"/>
      <object type="body" x="40" y="50">${properties({ state: 'Unconscious' })}</object>
      <object type="player-start" x="5" y="5"/><object name="goal" x="15" y="55"/>`,
      {},
      properties({ night: true }),
    );
    expect(report.leftOut).toEqual([]);
    expect(written).toMatchObject({
      facts: { night: true },
      zones: [{ id: 'port', rect: [0, 0, 8, 6], facts: { district: 'upeh' } }],
      regions: [{ rect: [1, 1, 3, 2], facts: { crowd: true } }],
      devices: [{ id: 'bell-2', kind: 'bell', at: [2, 4] }],
      lights: [{ at: [3, 3], radius: 2 }],
      doors: [
        {
          id: 'gate',
          points: [
            [5.2, 1],
            [5.2, 3],
          ],
          open: true,
        },
      ],
      posts: [{ id: 'barracks', at: [7, 5], sends: { archetype, count: 3 } }],
      floors: [{ id: 'roof', rect: [6, 0, 8, 2], height: 3 }],
      stairs: [{ from: [7, 4.5], to: [7, 2, 3] }],
      hidingPlaces: [{ at: [3, 5] }],
      exits: [{ at: [0.5, 5.5] }],
      bodies: [{ at: [4, 5], state: 'unconscious' }],
      start: [0.5, 0.5],
      goal: [1.5, 5.5],
    });
  });

  it('hang a square door between the walls beside it', async () => {
    const wall = csvLayer(
      'Walls',
      grid((x, y) => Number(x === 3 && y !== 2)),
    );
    const { written } = await objects(
      '<object type="door" x="30" y="20" width="10" height="10"/>',
      {},
      wall,
    );
    expect(written.doors[0].points).toEqual([
      [3.5, 2],
      [3.5, 3],
    ]);
  });

  it('turn clockwise about their own position', async () => {
    const { written } = await objects(
      `<object type="wall" x="30" y="10" width="20" height="10" rotation="90"/>
      <object type="wall" x="50" y="10" rotation="30"><polyline points="0,0 20,0"/></object>`,
    );
    expect(written.walls).toEqual([
      { rect: [2, 1, 3, 3] },
      {
        points: [
          [5, 1],
          [6.7321, 2],
        ],
      },
    ]);
  });

  it.each([
    ['', [3.5, 2.5]],
    ['objectalignment="topright"', [2.5, 3.5]],
    ['objectalignment="center"', [3, 3]],
  ])('hang from the alignment of their tileset (%s)', async (alignment, at) => {
    const tileset = `<tileset firstgid="1" tilewidth="10" tileheight="10" ${alignment}><tile id="0" type="bell"/></tileset>`;
    const { written } = await objects('<object gid="1" x="30" y="30"/>', {}, tileset);
    expect(written.devices).toEqual([{ id: 'bell', kind: 'bell', at }]);
  });

  it("scale and flip a tile's collision shape", async () => {
    const tileset = `<tileset firstgid="1" tilewidth="10" tileheight="10"><tile id="0"><objectgroup>
      <object width="2" height="10"/></objectgroup></tile></tileset>`;
    const crate = '<object type="wall" gid="2147483649" x="30" y="30" width="20" height="20"/>';
    expect((await objects(crate, {}, tileset)).written.walls).toEqual([{ rect: [4.6, 1, 5, 3] }]);
  });

  it("take from a template and the template's own tileset what they do not set", async () => {
    const instance = {
      id: 1,
      template: 'kit/watch.tx',
      x: 30,
      y: 30,
      properties: [{ name: 'facing', type: 'int', value: 45 }],
    };
    const { written } = await imported({
      'a.tmj': tmj([{ type: 'objectgroup', name: 'Things', objects: [instance] }]),
      'kit/watch.tx': `<template><tileset firstgid="1" source="people.tsx"/>
        <object name="Watch" gid="2" width="10" height="10">${properties({ facing: 180, named: true })}</object></template>`,
      'kit/people.tsx': `<tileset tilewidth="10" tileheight="10"><tile id="1" type="${archetype}"/></tileset>`,
    });
    expect(written.guards).toEqual([
      { id: 'watch', archetype, at: [3.5, 2.5], facing: 45, named: true },
    ]);
  });

  it('follow a mapping that gives them a role and properties', async () => {
    const { written } = await objects(
      '<object name="Brazier" x="10" y="10"/><object name="bell" x="10" y="10"/>',
      {
        objects: { Brazier: { as: 'light', radius: 5 }, bell: 'ignore' },
      },
    );
    expect(written.lights).toEqual([{ id: 'brazier', at: [1, 1], radius: 5 }]);
    expect(written.devices).toBeUndefined();
  });
});

it('reports everything that it leaves out, with its line', async () => {
  const { report } = await objects(
    `<object name="Coin" x="10" y="10"/><object name="Coin" x="20" y="10"/>
    <object name="bell" x="10" y="10">${properties({ pitch: 3 })}</object>
    <object type="guard" x="10" y="10"/>
    <object name="gong" x="900" y="10"/>
    <object type="route" x="10" y="10">${line}</object>`,
    {},
    '<imagelayer name="Sky"/>',
  );
  expect(report.leftOut.map(({ what, line, count }) => [what, line, count])).toEqual([
    ['layer "Sky"', 3, 1],
    ['object "Coin"', 4, 2],
    ['property "pitch" of object "bell"', 5, 1],
    ['object "guard"', 6, 1],
    ['object "gong"', 7, 1],
    ['object "route"', 8, 1],
  ]);
});

describe("a Tiled project's custom types", () => {
  const member = (name, type, value, propertyType?) => ({ name, type, value, propertyType });
  const project = {
    propertyTypes: [
      { name: 'Kind', type: 'enum', values: ['pengawal-istana', 'hulubalang'] },
      { name: 'Traits', type: 'enum', values: ['heavy', 'sentry'], valuesAsFlags: true },
      { name: 'Numbers', type: 'class', members: [member('range', 'float', 30)] },
      { name: 'Loop', type: 'class', members: [member('again', 'class', {}, 'Loop')] },
      {
        name: 'Guard',
        type: 'class',
        members: [
          member('archetype', 'int', 1, 'Kind'),
          member('traits', 'int', 2, 'Traits'),
          member('facing', 'float', 90),
          member('numbers', 'class', {}, 'Numbers'),
          member('loop', 'class', {}, 'Loop'),
        ],
      },
    ],
  };
  const map = tmx(
    objectLayer(`<object id="1" name="a" type="Guard" x="10" y="10"/>
      <object id="2" name="b" type="Guard" x="30" y="10"><properties>
        <property name="archetype" type="int" propertytype="Kind" value="0"/>
        <property name="facing" type="float" value="180"/>
      </properties></object>`),
  );

  it('give an object the defaults of its class, under what it sets itself', async () => {
    const { level } = await imported({ 'maps/port.tmx': map, 'game.tiled-project': project });
    expect(level.guards).toMatchObject([
      { archetype: 'hulubalang', facing: 90, traits: ['sentry'], numbers: { range: 30 } },
      { archetype: 'pengawal-istana', facing: 180, traits: ['sentry'], numbers: { range: 30 } },
    ]);
  });

  it.each([
    ['nest without end', 20_000, 1, /nested deeper than 64 levels/],
    ['multiply', 4, 1000, /limit of 2,000,000 members/],
  ])('are refused when classes %s', async (_, depth, width, message) => {
    const propertyTypes = Array.from({ length: depth }, (_, level) => ({
      name: level === 0 ? 'Guard' : `C${level}`,
      type: 'class',
      members: Array.from({ length: width }, (_, index) =>
        member(`m${index}`, 'class', {}, `C${level + 1}`),
      ),
    }));
    const files = { 'port.tmx': map, 'game.tiled-project': { propertyTypes } };
    await expect(imported(files)).rejects.toThrow(message);
  });

  it('are reported in their own file if that is broken', async () => {
    const files = { 'port.tmx': map, 'game.tiled-project': '{ "propertyTypes": 3 }' };
    await expect(imported(files)).rejects.toThrow(/game\.tiled-project:1:1.*propertyTypes/);
  });
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInspector } from '@statelyai/inspect';
import fc from 'fast-check';
import { restoreWorld } from 'pengawal';
import { attach, inspectActors } from 'pengawal/inspect';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { takeFrame } from '../../src/inspect/frame.ts';
import { readFromGame, readFromPage, readSaveRequest } from '../../src/inspect/server/checks.ts';
import { createStream } from '../../src/inspect/stream.ts';
import { mutatedData, mutatedText, RUNS } from '../fuzz/mutate.ts';
import { connect, FIXTURE, loadYard, SOON, scratchFolder, serve, yardWorld } from './support.ts';

describe('attach', () => {
  test('leaves the world alone until a page watches it, and again afterwards', async () => {
    const { port } = await serve({ root: scratchFolder() });
    const world = await yardWorld();
    let listeners = 0;
    for (const name of ['onTick', 'onTrace', 'onInput'] as const) {
      const subscribe = world.debug[name];
      vi.spyOn(world.debug, name).mockImplementation((listener) => {
        const stop = subscribe(listener);
        listeners += 1;
        return () => {
          listeners -= 1;
          stop();
        };
      });
    }
    const looks = vi.spyOn(world, 'guards');
    onTestFinished(attach(world, { port }));
    const page = await connect(port, '/page');
    await expect
      .poll(() => page.heard.at(-1), SOON)
      .toEqual({ type: 'games', games: ['The yard'] });
    world.step(1);
    expect([listeners, looks.mock.calls.length]).toEqual([0, 0]);

    page.send({ type: 'watch', game: 'The yard' });
    await expect.poll(() => page.heard.at(-1).frame?.tick, SOON).toBe(60);
    expect(listeners).toBeGreaterThan(0);
    page.socket.close();
    await expect.poll(() => listeners, SOON).toBe(0);
  });

  test('connects from a page on this machine, and from no other', async () => {
    const { port } = await serve({ root: scratchFolder() });
    const world = await yardWorld();
    const page = await connect(port, '/page');
    onTestFinished(() => vi.unstubAllGlobals());
    for (const host of ['games.example', 'localhost:5173']) {
      vi.stubGlobal('location', { host });
      onTestFinished(attach(world, { name: host, port }));
    }
    await expect.poll(() => page.heard.at(-1)?.games, SOON).toContain('localhost:5173');
    expect(page.heard.at(-1).games).toEqual(['localhost:5173']);
  });

  test('follows a game to the world that it restores', async () => {
    const { port } = await serve({ root: scratchFolder() });
    let world = await yardWorld();
    const save = world.save();
    onTestFinished(attach(() => world, { port }));
    const page = await connect(port, '/page');
    await expect.poll(() => page.heard.at(-1)?.games, SOON).toEqual(['The yard']);
    world.step(2);
    page.send({ type: 'watch', game: 'The yard' });
    await expect.poll(() => page.heard.at(-1).frame?.tick, SOON).toBe(120);

    world = restoreWorld({ pack: world.pack, level: world.level, save });
    world.step(1);
    await expect.poll(() => page.heard.at(-1).frame?.tick, SOON).toBe(60);
  });

  test('being watched changes nothing in the world', async () => {
    const [watched, alone] = [await yardWorld(), await yardWorld()];
    for (let step = 0; step < 200; step++) {
      for (const world of [watched, alone]) {
        world.intruder('hero').update({ at: [-14 + step / 20, 0] });
        world.step(0.05);
      }
      takeFrame(watched, { guard: 'sentry' });
    }
    expect(watched.guard('sentry').awareness).toBe('alerted');
    expect(watched.save().hash).toBe(alone.save().hash);
  });

  test('does not keep a finished Node game alive', async () => {
    const { port } = await serve({ root: scratchFolder() });
    const page = await connect(port, '/page');
    page.send({ type: 'watch', game: 'short' });
    const script = `
      import { createWorld } from 'pengawal';
      import { attach } from 'pengawal/inspect';
      attach(createWorld(${JSON.stringify(await loadYard())}), { name: 'short', port: ${port} });
      process.stdin.resume();`;
    const game = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script]);
    onTestFinished(() => void game.kill());
    await expect.poll(() => page.heard.at(-1)?.type, { ...SOON, timeout: 90_000 }).toBe('frame');
    game.stdin.end();
    expect(await once(game, 'exit')).toEqual([0, null]);
  });

  test('a wrong call shows the right one', async () => {
    const world = await yardWorld();
    expect(() => attach(undefined)).toThrow(/needs a world.*\n.*attach\(world/);
    expect(() => attach(world, { port: Number.NaN })).toThrow('not NaN');
  });
});

test("the guards' actors speak @statelyai/inspect, newcomers included, until told to stop", async () => {
  const world = await yardWorld();
  const sent = [];
  const stop = inspectActors(world, createInspector({ send: (event) => sent.push(event) }));
  world.sound('pebble', [0, -3]);
  world.addGuard({ id: 'late', archetype: 'watchman', at: [-18, 12] });
  world.step(0.1);
  const about = (guard: string, type: string) =>
    sent.filter(
      (event) => event.sessionId === world.debug.actorOf(guard).sessionId && event.type === type,
    );

  await expect.poll(() => about('late', '@xstate.actor').length, SOON).toBe(1);
  expect(Object.keys(JSON.parse(about('sentry', '@xstate.actor')[0].definition).states)).toEqual([
    'awake',
    'dead',
  ]);
  expect(about('sentry', '@xstate.event').map(({ event }) => event.type)).toEqual(['noise']);
  expect(about('sentry', '@xstate.snapshot').map(({ snapshot }) => snapshot.value)).toEqual([
    { awake: 'calm' },
    { awake: 'wary' },
  ]);

  stop();
  const count = sent.length;
  world.step(10);
  await new Promise((resolve) => setTimeout(resolve, 50));
  expect([world.guard('sentry').state, sent.length]).toEqual(['awake.calm', count]);
});

describe('mutated messages', () => {
  const mutations = (message: object) =>
    fc.oneof(
      mutatedText(JSON.stringify(message)),
      mutatedData(message).map((data) => JSON.stringify(data) ?? ''),
    );
  const TO_GAME = [
    {
      type: 'focus',
      focus: { guard: 'sentry', intruder: 'hero', view: [-9, -9, 9, 9], height: 0 },
    },
    { type: 'input', input: { type: 'update-intruder', intruder: 'hero', change: { at: [1, 2] } } },
    { type: 'input', input: { type: 'sound', sound: 'pebble', at: [1, 2] } },
  ];

  test('are each passed on or refused with a reason, and the server lives', async () => {
    const { port } = await serve({ root: FIXTURE });
    const world = await yardWorld();
    const frame = { type: 'frame', frame: takeFrame(world, {}), events: [], traces: [] };
    const texts = (...messages: object[]) => fc.sample(fc.oneof(...messages.map(mutations)), RUNS);
    const [game, page] = [await connect(port, '/game?name=a'), await connect(port, '/page')];
    page.send({ type: 'watch', game: 'a' });
    await expect.poll(() => game.heard.length, SOON).toBe(1);

    const fromGame = texts(frame, { type: 'world', pack: world.pack, level: world.level });
    const fromPage = texts(...TO_GAME);
    for (const text of fromGame) game.socket.send(text);
    for (const text of fromPage) page.socket.send(text);
    const answers = () => page.heard.length - 2 + game.heard.length - 1;
    await expect.poll(answers, SOON).toBe(fromGame.length + fromPage.length);
    const refusals = page.heard
      .filter(({ type }) => type === 'refused')
      .map(({ message }) => message);
    expect(refusals.length).toBeGreaterThan(10);
    expect(refusals.filter((message) => !/\/\w+|JSON|The message/.test(message))).toEqual([]);
  });

  test('that are refused say where the fault is', () => {
    expect(() => readFromPage('{"type":"focus","focus":{"view":[1,2,"x",4]}}')).toThrow(
      '/focus/view/2',
    );
    expect(() => readFromGame('{"type":"constructor"}')).toThrow(
      '/type must be one of world, frame',
    );
    expect(() => readSaveRequest('{"path":1,"text":"","base":null}')).toThrow('/path');
  });

  test('never throw into a game, or spoil its world', async () => {
    const world = await yardWorld();
    const sent = [];
    const stream = createStream(() => world, {
      send: (text) => sent.push(JSON.parse(text)),
      bufferedAmount: 0,
    } as WebSocket);
    onTestFinished(stream.stop);
    fc.assert(
      fc.property(fc.oneof(...TO_GAME.map(mutations)), (text) => {
        stream.receive(text);
        stream.receive('{"type":"start"}');
        world.step(1 / 60);
        expect(
          [...world.guards(), ...world.intruders()].flatMap(({ at }) => at).every(Number.isFinite),
        ).toBe(true);
      }),
      RUNS,
    );
    expect(new Set(sent.map(({ type }) => type))).toEqual(new Set(['world', 'frame', 'refused']));
  });
});

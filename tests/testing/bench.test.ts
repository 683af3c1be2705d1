import { loadPack } from 'pengawal/node';
import { benchOf } from 'pengawal/testing';
import { describe, expect, test } from 'vitest';

const pack = await loadPack(new URL('../fixtures/stored/keep', import.meta.url));
const sentry = benchOf(pack, 'sentry');
const withBell = { level: { devices: [{ id: 'bell-1', kind: 'bell', at: [0, 6] }] } };

describe('a guard on the bench', () => {
  test('takes a sighting', () => {
    const guard = sentry().show(8).advance(2).beats(3);
    expect(guard).toHaveBecome('curious', { time: 2 });
    expect(guard).toHaveGoneThrough('wary', 'roused');
    expect(guard).not.toHaveGoneThrough('roused', 'wary');
  });

  test('places things by his own facing', () => {
    const north = { guard: { facing: 90 } };
    expect(sentry(north).show({ distance: 3, bearing: 44 }).advance()).toBeIn('curious');
    expect(sentry(north).show({ distance: 3, bearing: 46 }).advance()).toBeIn('unaware');
    expect(sentry(north).show([3, 0]).advance()).toBeIn('unaware');
  });

  test('takes a sound', () => {
    const guard = sentry().sound('pebble', [0, -4]).advance(1);
    expect(guard).toHaveBecome('curious', { cause: { sound: 'pebble' } });
    expect(guard).toBeFacing([0, -4]);
    expect(guard).not.toBeFacing(0);
  });

  test('hears an intruder who walks', () => {
    expect(sentry().show(-3).advance(2)).toBeIn('unaware');
    expect(sentry().show(-3).moveTo(-1).advance(1)).toBeIn('curious');
  });

  test('takes a raw event, a deed and facts', () => {
    expect(sentry().send('loudSound', 5).advance()).toHaveMade('shout', { count: 1 });
    expect(sentry().suffers('kill').advance()).toBeIn('dead');
    expect(sentry().setFacts({ night: true }).show(7).advance(5)).not.toHaveBecome('curious');
    expect(sentry().alert().advance()).toMeet({ alerts: ['level'] });
  });

  test('can be waited for', () => {
    expect(sentry().sound('crash', 3).until('alerted').until('unaware').time).toBeCloseTo(10, 1);
    expect(() => sentry().until('alerted', 2)).toThrow('He did not become alerted within 2 s.');
  });

  test('shows where he goes and what he does there', () => {
    const guard = sentry(withBell).sound('crash', 3).advance(0.5);
    expect(guard).toBeHeadingFor([0, 6], 1);
    expect(guard).not.toHaveRun('useDevice');
    expect(guard).not.toHaveSignalled();
    guard.advance(3);
    expect(guard).toBeAt([0, 6], 1.1);
    expect(guard).toHaveRun('useDevice');
    expect(guard).toHaveSignalled('bell-1');
    expect(guard).toHaveRaisedAlarm();
  });

  test('gives orders when the test moves him', () => {
    const guard = sentry({ ...withBell, movement: 'game' })
      .sound('crash', 3)
      .advance(5);
    expect(guard).toHaveOrdered({ kind: 'move', to: [0, 6], gait: 'run' });
    expect(guard).not.toHaveSignalled();
    expect(guard.arrives().advance()).toHaveSignalled();
  });
});

describe('a failure', () => {
  test("gives the sense's reason and the timeline", () => {
    const guard = sentry({ facts: { night: true } })
      .show(7.5)
      .sound('pebble', -6)
      .advance(3);
    const attempt = () => expect(guard).toHaveBecome('curious');
    expect(attempt).toThrow('but it never happened');
    expect(attempt).toThrow('hero was 7.5 m away; range is 6 m (10 m, darkness −40%)');
    expect(attempt).toThrow(/Timeline:\n.*sound pebble/);
  });

  test.each([
    ['a state', () => expect(sentry().advance()).not.toBeIn('curios'), 'Did you mean "curious"?'],
    ['a sound', () => expect(sentry().advance()).not.toHaveMade('shuot'), 'Did you mean "shout"?'],
    [
      'an action',
      () => expect(sentry().advance()).not.toHaveRun('dance'),
      'Unknown action "dance"',
    ],
    ['an event', () => sentry().send('boo'), 'Unknown event "boo"'],
    ['a fact', () => sentry({ facts: { nite: true } }), 'Unknown fact "nite"'],
    ['a key of the level', () => sentry({ level: { wals: [] } }), 'Did you mean "walls"?'],
    ['an archetype', () => benchOf(pack, 'knight'), 'no archetype "knight"'],
    [
      'no time to react',
      () => expect(sentry().show(3)).not.toBeIn('curious'),
      'No time has passed',
    ],
    [
      'orders that nobody gets',
      () => expect(sentry().advance()).not.toHaveOrdered({ kind: 'move' }),
      'game moves',
    ],
    ['no guard', () => expect({}).not.toBeIn('curious'), 'takes a guard on the bench'],
  ])('is certain after a slip, under .not too: %s', (_name, attempt, message) => {
    expect(attempt).toThrow(message);
  });
});

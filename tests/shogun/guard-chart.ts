import { describe, expect, test } from 'vitest';

const BEHIND = { distance: 2, bearing: 180 };
const FAR_BEHIND = { distance: 20, bearing: 180 };

/** How to get a fresh guard into each state. */
const WAYS_IN = {
  patrol: (guard) => guard.advance(),
  wary: (guard) => guard.sound('run', 7).until('wary'),
  'suspicious.glancing': (guard) => guard.sound('stone', 5).until('glancing'),
  waiting: (guard) => guard.send('companionDrawn', 5).until('waiting'),
  investigate: (guard) => guard.sound('run', 7).until('investigate'),
  alert: (guard) => guard.show(1).until('alert'),
  'mission-failed': (guard) => guard.show(1).until('mission-failed'),
  alarm: (guard) => guard.sound('gunshot', 8).until('alarm'),
  answering: (guard) => guard.alert().until('answering'),
  hunting: (guard) => guard.sound('gunshot', 8).until('hunting'),
  closing: (guard) => guard.show(8).until('closing'),
  checking: (guard) => WAYS_IN.hunting(guard).sound('run', 7).until('checking'),
  'search.glancing': (guard) => WAYS_IN.hunting(guard).sound('stone', 5).until('glancing'),
  stunned: (guard) => guard.suffers('stun').until('stunned'),
  'knocked-out': (guard) => guard.suffers('knock-out').until('knocked-out'),
  dead: (guard) => guard.suffers('kill').until('dead'),
  removed: (guard) => guard.suffers('remove').until('removed'),
};

const CAUSES = {
  'a figure': (guard) => guard.show(6),
  'a drawn weapon': (guard) => guard.show(6).does('draw-weapon'),
  footsteps: (guard) => guard.sound('run', 7),
  'a stone': (guard) => guard.sound('stone', 5),
  'a distant shot': (guard) => guard.sound('gunshot', FAR_BEHIND),
  'a shot from someone in view': (guard) => guard.show(15).sound('gunshot', 15),
  'a shot close by': (guard) => guard.sound('gunshot', BEHIND),
  'a body': (guard) => guard.send('bodySeen', 5),
  'a man in a hiding place': (guard) => guard.show(BEHIND).send('uncovered', BEHIND),
  'a blow that he survives': (guard) => guard.show(BEHIND).send('attacked', BEHIND),
  'a finishing blow': (guard) => guard.show(BEHIND).send('finishingBlow', BEHIND),
  'a missing companion': (guard) => guard.send('missing', 5),
  'a companion who is back': (guard) => guard.send('companionBack'),
  'a summons': (guard) => guard.send('summoned', 20),
  'an empty view': (guard) => guard.vanish(),
  'the alarm': (guard) => guard.alert(),
  'a stun': (guard) => guard.suffers('stun'),
  'a knock-out': (guard) => guard.suffers('knock-out'),
  'a kill': (guard) => guard.suffers('kill'),
  'a removal': (guard) => guard.suffers('remove'),
};

const REACTIONS = [
  ['patrol', 'a figure', 'wary'],
  ['patrol', 'a distant shot', 'wary'],
  ['patrol', 'a missing companion', 'wary'],
  ['patrol', 'a drawn weapon', 'alert'],
  ['patrol', 'a man in a hiding place', 'alert'],
  ['patrol', 'a blow that he survives', 'alert'],
  ['patrol', 'a finishing blow', 'alert'],
  ['patrol', 'a body', 'body-found'],
  ['patrol', 'a shot close by', 'alarm'],
  ['patrol', 'a shot from someone in view', 'alarm'],
  ['suspicious.glancing', 'a figure', 'wary'],
  ['suspicious.glancing', 'footsteps', 'wary'],
  ['suspicious.glancing', 'a distant shot', 'wary'],
  ['suspicious.glancing', 'a missing companion', 'wary'],
  ['wary', 'a stone', 'glancing'],
  ['wary', 'the alarm', 'answering'],
  ['waiting', 'a companion who is back', 'patrol'],
  ['investigate', 'a figure', 'wary'],
  ['investigate', 'a stone', 'glancing'],
  ['investigate', 'a body', 'body-found'],
  ['investigate', 'the alarm', 'answering'],
  ['hunting', 'a figure', 'closing'],
  ['hunting', 'a distant shot', 'checking'],
  ['hunting', 'a missing companion', 'checking'],
  ['hunting', 'a body', 'body-found'],
  ['hunting', 'a drawn weapon', 'alert'],
  ['answering', 'a summons', 'hunting'],
  ['closing', 'an empty view', 'hunting'],
  ['mission-failed', 'a stun', 'stunned'],
  ['mission-failed', 'a knock-out', 'knocked-out'],
  ['mission-failed', 'a kill', 'dead'],
  ['mission-failed', 'a removal', 'removed'],
  ['stunned', 'a knock-out', 'knocked-out'],
  ['stunned', 'a finishing blow', 'dead'],
  ['stunned', 'a kill', 'dead'],
  ['stunned', 'a removal', 'removed'],
  ['knocked-out', 'a finishing blow', 'dead'],
  ['knocked-out', 'a kill', 'dead'],
  ['knocked-out', 'a removal', 'removed'],
  ['dead', 'a removal', 'removed'],
];

const SEQUELS = [
  ['wary', 'investigate'],
  ['suspicious.glancing', 'patrol'],
  ['waiting', 'patrol'],
  ['investigate', 'patrol'],
  ['alarm', 'hunting'],
  ['answering', 'rounds'],
  ['hunting', 'rounds'],
  ['closing', 'alert'],
  ['checking', 'hunting'],
  ['search.glancing', 'rounds'],
  ['stunned', 'alarm'],
  ['knocked-out', 'investigate'],
];

const UNMOVED = [
  ['mission-failed', 'a body'],
  ['stunned', 'the alarm'],
  ['knocked-out', 'a stun'],
  ['dead', 'a knock-out'],
  ['removed', 'a kill'],
];

/** What guards, straw hats and samurai have in common: every transition of their one chart. */
export function describeGuardChart(fresh) {
  const inState = (state) => WAYS_IN[state](fresh());

  describe("the guards' chart", () => {
    test.each(REACTIONS)('in %s, %s leads to %s', (from, cause, to) => {
      const guard = inState(from);
      const after = guard.time;
      expect(CAUSES[cause](guard).advance()).toHaveBecome(to, { from, after });
    });

    test.each(SEQUELS)('left alone in %s, he goes on to %s', (from, to) => {
      expect(inState(from).until(to)).toHaveBecome(to, { from });
    });

    test.each(UNMOVED)('in %s, %s changes nothing', (state, cause) => {
      expect(CAUSES[cause](inState(state)).advance()).toBeIn(state);
    });

    test.each(['bodySeen', 'threat', 'gunfire'])('%s does not spoil a capture', (event) => {
      const guard = inState('alert').send(event, 5).advance();
      expect(guard).toBeIn('mission-failed');
      expect(guard).not.toHaveRaisedAlarm();
    });

    test.each(['wary', 'investigate'])('in %s, a new sound takes the place of the old', (state) => {
      expect(inState(state).sound('run', [0, 6]).advance(1.5)).toBeHeadingFor([0, 6], 1);
    });

    test('a distant shot or a missing companion takes him from a lesser errand', () => {
      expect(inState('investigate').sound('gunshot', [-20, 0]).advance(6)).toBeAt([-20, 0], 1.1);
      expect(inState('investigate').send('missing', [0, 5]).advance(1)).toBeHeadingFor([0, 5], 1);
    });

    test('he hesitates afresh once the figure is gone', () => {
      const guard = fresh().show(6).advance(0.5).vanish().advance(2);
      expect(guard).toHaveBecome('investigate', { time: 1.5 });
    });

    test('he turns to someone who appears as he shouts', () => {
      expect(inState('alarm').show([5, 4]).advance(0.5)).toBeFacing([5, 4]);
    });

    test('he goes to an alarm only if it is within 25 m', () => {
      expect(fresh().send('alarm', 25).advance(1)).toBeIn('answering');
      expect(fresh().send('alarm', 26).advance(1)).toBeIn('rounds');
    });

    test('he wakes into a search if the alarm was raised meanwhile', () => {
      const guard = inState('knocked-out').alert().advance(41);
      expect(guard).toHaveBecome('search', { from: 'knocked-out', time: 40 });
    });

    test('one who is posted after the alarm searches from the start', () => {
      const { view, world } = fresh().alert().advance();
      world.addGuard({ id: 'late', archetype: view.archetype, at: [30, 30] });
      expect(world.guard('late').state).toBe('search.rounds');
    });
  });
}

name: Every kind of entry
pack: ./keep
level: yard.level.yaml
duration: 3
intruders:
  - { id: hero, at: [8, 0], gait: walk, cover: cook, notoriety: { yard: 0.5 } }
script:
  - { time: 0, intruder: hero, moveTo: [4, 1], via: [[6, 2]], gait: run }
  - { time: 0.5, sound: pebble, at: [-3, 0], by: hero }
  - { time: 0.5, addIntruder: { id: ally, at: [-22, 0] } }
  - { time: 0.6, intruder: ally, moveTo: [-18, 0, 2], straight: true, speed: 9 }
  - { time: 1, intruder: hero, set: { at: [9, 9], hidden: true } }
  - { time: 1, addGuard: { id: extra, archetype: sentry, at: [5, 5], route: [[5, 5], [7, 7]] } }
  - { time: 1.5, intruder: hero, does: kill, target: round-1 }
  - { time: 1.5, facts: { night: true }, in: porch }
  - { time: 2, alert: yard }
  - { time: 2, door: gate, open: true }
  - { time: 2, light: lamp, lit: false }
  - { time: 2, guard: extra, send: told, at: [0, 0] }
  - { time: 2, guard: extra, set: { at: [6, 6], facing: 90 } }
  - { time: 2.5, removeGuard: extra }
  - { time: 2.5, removeIntruder: ally }
  - { time: 2.5, nextPhase: true }
expect:
  - { guard: gate-1, becomes: alerted, from: calm, cause: { sound: run }, before: 1 }
  - { guard: [gate-1, round-1], never: combat }
  - { guard: gate-1, inOrder: [{ becomes: roused }, { sound: shout, delay: { max: 0.1 } }] }
  - { event: deed, with: { deed: kill }, count: 1, time: 1.5, tolerance: 0.05 }
  - { guard: gate-1, is: alerted, at: [0, 3], within: 3, meters: { window: 0 }, after: 1 }
  - { intruder: hero, distance: { to: gate-1, min: 1 }, with: { hidden: true } }
  - { ledger: { entries: { killed: 1 } } }
  - { facts: { night: true }, at: [25, 25] }
  - { things: body, count: { min: 1 } }
  - { door: gate, open: true }
  - { alerts: [yard] }
cases:
  - name: only
    seed: 2
    intruders: [{ id: hero, gait: crouch }]

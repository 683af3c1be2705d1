name: "S2: a civilian panics and runs"
pack: ..
duration: 10
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: c, archetype: civilian, at: [0, 0] }]
expect: [{ alarm: false }, { missionFailed: false }]
cases:
  - name: he stands still unless the level lets him wander
    expect: [{ guard: c, at: [0, 0], within: 0, facing: 0, facingWithin: 0, after: 0 }]
  - name: he strolls as far as the level lets him
    duration: 40
    level:
      guards: [{ id: c, archetype: civilian, at: [0, 0], wander: 5 }]
    expect:
      - { guard: c, distance: { to: [0, 0], max: 5 }, after: 0 }
      - { guard: c, distance: { to: [0, 0], min: 2 }, after: 0, sometime: true }
  - name: with no exit he runs away from the intruder
    intruders: [{ id: hero, at: [5, 0] }]
    expect:
      - { guard: c, becomes: panic, time: 1.5 }
      - { guard: c, is: alerted, distance: { to: hero, min: 20 } }
  - name: he stops on his way to stare, so the build-up is unbroken
    level:
      guards: [{ id: c, archetype: civilian, at: [0, 0], route: [[0, 0], [20, 0]] }]
    intruders: [{ id: hero, at: [1, 0.9] }]
    expect: [{ guard: c, becomes: panic, time: 1.5 }]
  - name: he leaves by the nearest exit
    level:
      exits: [{ id: far, at: [-38, 0] }, { id: near, at: [0, 20] }]
    intruders: [{ id: hero, at: [5, 0] }]
    expect:
      - { guard: c, at: [0, 10], after: 0, before: 5, sometime: true }
      - { guard: c, present: false }
  - name: a suspicious act
    intruders: [{ id: hero, at: [5, 0] }]
    script: [{ time: 0.5, intruder: hero, does: draw-weapon }]
    expect: [{ guard: c, becomes: panic, time: 0.5 }]
  - name: a body
    level:
      bodies: [{ id: corpse, at: [9, 0] }]
    expect: [{ guard: c, becomes: panic, time: 0, cause: { thing: corpse } }]
  - name: a distant shot
    script: [{ time: 1, sound: gunshot, at: [-20, 0] }]
    expect: [{ guard: c, becomes: panic, time: 1 }]
  - name: a shot beside him
    script: [{ time: 1, sound: gunshot, at: [-2, 0] }]
    expect: [{ guard: c, becomes: panic, time: 1 }]
  - name: knocked out and left lying, he wakes after 40 s
    duration: 45
    script:
      - { time: 1, does: knock-out, target: c }
      - { time: 9, does: stun, target: c }
    expect:
      - { guard: c, is: none, after: 1, before: 40.9 }
      - guard: c
        inOrder: [{ becomes: waking, time: 41 }, { becomes: panic }]
  - name: hidden, he does not wake until 40 s after he is pulled out
    duration: 115
    intruders: [{ id: hero, at: [-1, 0] }]
    script:
      - { time: 1, intruder: hero, does: knock-out, target: c }
      - { time: 5, intruder: hero, does: hide-body, target: c }
      - { time: 70, intruder: hero, does: drag-body, target: c }
      - { time: 71, intruder: hero, does: drop-body }
    expect: [{ guard: c, becomes: waking, time: 110, count: 1 }]
  - name: stunned, he panics when it wears off
    script:
      - { time: 1, does: stun, target: c }
      - { time: 2, does: stun, target: c }
    expect: [{ guard: c, becomes: panic, from: stunned, time: 6 }]
  - name: the dead stay dead until the game removes them
    script:
      - { time: 1, does: kill, target: c }
      - { time: 2, does: knock-out, target: c }
      - { time: 3, does: remove, target: c }
      - { time: 4, does: kill, target: c }
    expect:
      - { guard: c, is: dead, after: 1, before: 2.9 }
      - { guard: c, is: removed, after: 3 }
  - name: remove while on his feet
    script: [{ time: 1, does: remove, target: c }]
    expect: [{ guard: c, becomes: removed, time: 1 }]
  - name: knock-out while stunned
    script:
      - { time: 1, does: stun, target: c }
      - { time: 2, does: knock-out, target: c }
    expect: [{ guard: c, becomes: knocked-out, from: stunned, time: 2 }]
  - name: kill while stunned
    script:
      - { time: 1, does: stun, target: c }
      - { time: 2, does: kill, target: c }
    expect: [{ guard: c, becomes: dead, from: stunned, time: 2 }]
  - name: remove while stunned
    script:
      - { time: 1, does: stun, target: c }
      - { time: 2, does: remove, target: c }
    expect: [{ guard: c, becomes: removed, from: stunned, time: 2 }]
  - name: kill while knocked-out
    script:
      - { time: 1, does: knock-out, target: c }
      - { time: 2, does: kill, target: c }
    expect: [{ guard: c, becomes: dead, from: knocked-out, time: 2 }]
  - name: remove while knocked-out
    script:
      - { time: 1, does: knock-out, target: c }
      - { time: 2, does: remove, target: c }
    expect: [{ guard: c, becomes: removed, from: knocked-out, time: 2 }]
  - name: he walks a route if he has one
    level:
      guards: [{ id: c, archetype: civilian, at: [0, 0], route: [[7, 0], [7, 20]] }]
    expect: [{ guard: c, is: wander, at: [7, 7] }]

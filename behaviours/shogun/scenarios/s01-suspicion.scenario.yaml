name: "S1: a guard grows suspicious, investigates and gives up"
pack: ..
duration: 25
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
cases:
  - name: left alone, he keeps his place and facing
    expect:
      - { guard: g, never: curious }
      - { guard: g, at: [0, 0], within: 0, facing: 0, facingWithin: 0, after: 0 }
  - name: a partial sighting
    intruders: [{ id: hero, at: [8, 0] }]
    script: [{ time: 1, intruder: hero, set: { at: [-35, -35] } }]
    expect:
      - guard: g
        inOrder:
          - { becomes: suspicious, time: 0 }
          - { becomes: investigate, time: 2 }
          - { becomes: patrol }
      - { guard: g, at: [8, 0], within: 1.1, after: 0, sometime: true }
      - { guard: g, at: [0, 0], within: 0.05, facing: 0 }
      - { alarm: false }
  - name: a sound
    script: [{ time: 1, sound: run, at: [-6, 0] }]
    expect:
      - { guard: g, becomes: suspicious, time: 1, cause: { sound: run } }
      - { guard: g, at: [0, 0], facing: 180, time: 2 }
      - { guard: g, becomes: patrol, from: investigate }
  - name: he stops walking when he sees someone, and the build-up is not cut short
    intruders: [{ id: hero, at: [-35, -35] }]
    script:
      - { time: 1, sound: whistle, at: [9, 0] }
      - { time: 3, intruder: hero, set: { at: [4, 0] } }
    duration: 5
    expect:
      - { guard: g, becomes: suspicious, from: investigate, time: 3 }
      - { alarm: true, time: 4.5 }
      - { missionFailed: false }
  - name: a second sound turns him before he sets off
    script:
      - { time: 1, sound: run, at: [-6, 0] }
      - { time: 1.5, sound: run, at: [0, 6] }
    expect: [{ guard: g, at: [0, 6], within: 1.1, time: 7 }]
  - name: a second sound turns him on the way
    script:
      - { time: 1, sound: run, at: [-6, 0] }
      - { time: 3, sound: run, at: [0, 6] }
    expect: [{ guard: g, at: [0, 6], within: 1.1, time: 9 }]
  - name: he takes up his route again
    level:
      guards: [{ id: g, archetype: guard, at: [0, 0], route: [[0, 0], [14, 0]] }]
    script: [{ time: 2, sound: whistle, at: [3, 4] }]
    expect:
      - { guard: g, becomes: patrol, before: 11 }
      - { guard: g, at: [14, 0], after: 11, sometime: true }
  - name: he strolls if the level lets him
    level:
      guards: [{ id: g, archetype: guard, at: [0, 0], wander: 5 }]
    expect:
      - { guard: g, distance: { to: [0, 0], max: 5 }, after: 0 }
      - { guard: g, distance: { to: [0, 0], min: 2 }, after: 0, sometime: true }

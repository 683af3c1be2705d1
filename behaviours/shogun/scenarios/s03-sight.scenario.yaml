name: "S3: sight builds up, in two bands"
pack: ..
duration: 2
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
cases:
  - name: the far edge of the far band
    intruders: [{ id: hero, at: [18, 0] }]
    expect: [{ alarm: true, time: 1.5 }]
  - name: just beyond it
    intruders: [{ id: hero, at: [18.1, 0] }]
    expect: [{ guard: g, never: curious }]
  - name: the edge of the arc
    intruders: [{ id: hero, at: [7, 7] }]
    expect: [{ alarm: true, time: 1.5 }]
  - name: just outside the arc
    intruders: [{ id: hero, at: [7, 7.1] }]
    expect: [{ guard: g, never: curious }]
  - name: the near band sees a crouching man
    intruders: [{ id: hero, at: [10, 0], gait: crouch }]
    expect: [{ alarm: true, time: 1.5 }]
  - name: the far band misses him
    intruders: [{ id: hero, at: [10.1, 0], gait: crouch }]
    expect: [{ guard: g, never: curious }]
  - name: a bush hides him at arm's length
    level:
      regions: [{ rect: [0.5, -2, 4, 2], facts: { bush: true } }]
    intruders: [{ id: hero, at: [1, 0], gait: crouch }]
    expect: [{ guard: g, never: curious }]
  - name: a bush does not hide a man who stands
    level:
      regions: [{ rect: [12, -2, 16, 2], facts: { bush: true } }]
    intruders: [{ id: hero, at: [14, 0] }]
    expect: [{ alarm: true, time: 1.5 }]
  - name: a wall hides him
    level:
      walls: [{ points: [[4, -2], [4, 2]] }]
    intruders: [{ id: hero, at: [5, 0] }]
    expect: [{ guard: g, never: curious }]
  - name: a straw hat sees further and sooner
    level:
      guards: [{ id: g, archetype: straw-hat, at: [0, 0] }]
    intruders: [{ id: hero, at: [22, 0] }]
    expect: [{ alarm: true, time: 1 }]
  - name: each intruder has a build-up of his own
    duration: 3
    intruders: [{ id: first, at: [8, 0] }, { id: second, at: [-35, 0] }]
    script:
      - { time: 1, intruder: first, set: { at: [-35, -35] } }
      - { time: 1, intruder: second, set: { at: [8, 1] } }
    expect: [{ alarm: true, time: 2.5, count: 1, cause: { intruder: second } }]
  - name: one who has only just appeared is not caught for another's detection
    intruders: [{ id: first, at: [8, 0] }, { id: second, at: [-35, 0] }]
    script: [{ time: 1.2, intruder: second, set: { at: [1, 0.2] } }]
    expect:
      - { alarm: true, time: 1.5, cause: { intruder: first } }
      - { missionFailed: false }

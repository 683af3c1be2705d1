name: "S8: prints in snow lead a guard along the trail"
pack: ..
duration: 30
level:
  bounds: [-40, -40, 40, 40]
  facts: { snow: true }
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
cases:
  - name: he follows it round a corner to its end, and finds nobody
    duration: 45
    level:
      walls: [{ rect: [13.5, -6, 24, 7] }]
    intruders: [{ id: hero, at: [12, 0], gait: crouch }]
    script:
      - { time: 0, intruder: hero, moveTo: [20, 8], via: [[12, 8]], speed: 2 }
      - { time: 8.5, intruder: hero, set: { at: [-35, -35] } }
    expect:
      - { guard: g, becomes: suspicious, time: 0, cause: { sense: sight } }
      - { guard: g, at: [20, 8], within: 1, after: 0, sometime: true }
      - { guard: g, is: patrol }
      - { alarm: false }
  - name: he follows an old trail print by print, and not straight to its end
    level:
      guards: [{ id: g, archetype: guard, at: [0, 0], facing: 180 }]
      walls: [{ points: [[5, -1], [5, -9]] }, { points: [[5, 1], [5, 9]] }]
    intruders: [{ id: hero, at: [7, 0], gait: crouch }]
    script:
      - { time: 0, intruder: hero, moveTo: [6, 8], via: [[12, 6], [12, 8]], speed: 4 }
      - { time: 4.5, intruder: hero, set: { at: [-35, -35] } }
      - { time: 5, guard: g, set: { at: [0, 0], facing: 0 } }
    expect:
      - guard: g
        inOrder: [{ becomes: suspicious, time: 5 }, { becomes: investigate }]
      - { guard: g, at: [12, 7], within: 1, after: 5, sometime: true }
      - { guard: g, at: [6, 8], within: 1, after: 5, sometime: true }
  - name: it leads him to a man in a bush
    level:
      regions: [{ rect: [14, -2, 18, 2], facts: { bush: true } }]
    intruders: [{ id: hero, at: [12, 0], gait: crouch }]
    script: [{ time: 0, intruder: hero, moveTo: [16, 0] }]
    expect: [{ missionFailed: true, after: 10 }]
  - name: they fade after 20 s
    intruders: [{ id: hero, at: [-20, 0], gait: run }]
    script: [{ time: 1, intruder: hero, moveTo: [-24.5, 0] }]
    expect:
      - { things: print, count: { min: 6, max: 7 }, after: 2, before: 20.9 }
      - { things: print, count: 0, time: 22.1 }
  - name: bare ground takes none
    level: { facts: {} }
    intruders: [{ id: hero, at: [12, -3], gait: crouch }]
    script: [{ time: 0, intruder: hero, moveTo: [12, 3] }]
    expect: [{ guard: g, never: curious }]
  - name: he ignores his own side's
    level:
      guards:
        - { id: g, archetype: guard, at: [0, 0] }
        - { id: walker, archetype: guard, at: [6, -4], route: [[6, -4], [6, 4]] }
    expect: [{ guard: "*", never: curious }]

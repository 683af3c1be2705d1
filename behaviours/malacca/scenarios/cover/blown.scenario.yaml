name: M26 A conspicuous deed ends cover in that zone, seen or not
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  facts: { district: upeh }
  guards:
    - { id: guard, archetype: pengawal-istana, at: [0, 0] }
    - { id: victim, archetype: pengawal-istana, at: [-38, 30] }
duration: 5
intruders: [{ id: hero, at: [-38, -38], cover: porter }]
cases:
  - name: run
    script:
      - { time: 1, intruder: hero, does: run }
      - { time: 3, intruder: hero, set: { at: [6, 0] } }
    expect: [{ guard: guard, becomes: curious, time: 3 }]
  - name: climb
    script:
      - { time: 1, intruder: hero, does: climb }
      - { time: 3, intruder: hero, set: { at: [6, 0] } }
    expect: [{ guard: guard, becomes: curious, time: 3 }]
  - name: draw-weapon
    script:
      - { time: 1, intruder: hero, does: draw-weapon }
      - { time: 3, intruder: hero, set: { at: [6, 0] } }
    expect: [{ guard: guard, becomes: curious, time: 3 }]
  - name: kill
    script:
      - { time: 1, intruder: hero, does: kill, target: victim }
      - { time: 3, intruder: hero, set: { at: [6, 0] } }
    expect: [{ guard: guard, becomes: curious, time: 3 }]
  - name: knock-out
    script:
      - { time: 1, intruder: hero, does: knock-out, target: victim }
      - { time: 3, intruder: hero, set: { at: [6, 0] } }
    expect: [{ guard: guard, becomes: curious, time: 3 }]
  - name: a few running steps
    script:
      - { time: 1, intruder: hero, moveTo: [-35, -38], gait: run }
      - { time: 3, intruder: hero, set: { at: [6, 0] } }
    expect: [{ guard: guard, becomes: curious, time: 3 }]
  - name: no such deed
    script: [{ time: 3, intruder: hero, set: { at: [6, 0] } }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: a new cover is no use there
    script:
      - { time: 1, intruder: hero, does: climb }
      - { time: 2, intruder: hero, set: { cover: pilgrim } }
      - { time: 3, intruder: hero, set: { at: [6, 0] } }
    expect: [{ guard: guard, becomes: curious, time: 3 }]
  - name: it is in the next phase
    script:
      - { time: 1, intruder: hero, does: climb }
      - { time: 2, nextPhase: true }
      - { time: 2, intruder: hero, set: { cover: pilgrim } }
      - { time: 3, intruder: hero, set: { at: [6, 0] } }
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: and in another zone
    level:
      zones:
        - { id: lane, rect: [-40, -40, -20, 40] }
        - { id: square, rect: [-20, -40, 40, 40] }
    script:
      - { time: 1, intruder: hero, does: climb }
      - { time: 3, intruder: hero, set: { at: [6, 0], cover: pilgrim } }
    expect: [{ guard: guard, is: unaware, after: 0 }]

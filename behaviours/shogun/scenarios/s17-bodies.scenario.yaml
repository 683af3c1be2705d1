name: "S17: bodies are moved, hidden and found"
pack: ..
duration: 8
level:
  bounds: [-40, -40, 40, 40]
  bodies: [{ id: corpse, at: [14, -17] }]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
intruders: [{ id: hero, at: [14, -17] }]
cases:
  - name: dragging is slow and low, so the far band misses it
    duration: 40
    script:
      - { time: 0, intruder: hero, does: drag-body, target: corpse }
      - { time: 0.1, intruder: hero, moveTo: [14, 17] }
    expect:
      - { intruder: hero, at: [14, -9], time: 10.1 }
      - { sound: body-drag, by: hero }
      - { guard: g, never: curious }
  - name: carrying is upright, so the far band sees it at once
    script:
      - { time: 0, intruder: hero, does: carry-body, target: corpse }
      - { time: 0.1, intruder: hero, moveTo: [14, 17] }
    expect:
      - { sound: walk, by: hero }
      # He has 5.7 m to go before he is within 18 m.
      - { guard: g, becomes: alert, time: 4.16, cause: { deed: carry-body } }
  - name: dragging in the near band is a suspicious act
    script:
      - { time: 0, intruder: hero, does: drag-body, target: corpse }
      - { time: 1, intruder: hero, set: { at: [8, 0] } }
    expect: [{ guard: g, becomes: alert, time: 1, cause: { deed: drag-body } }]
  - name: a dropped body is there to be found
    script:
      - { time: 0, intruder: hero, does: drag-body, target: corpse }
      - { time: 1, intruder: hero, set: { at: [14, 0], gait: crouch } }
      - { time: 2, intruder: hero, does: drop-body }
    expect: [{ guard: g, becomes: body-found, time: 2 }]
  - name: a hidden one is not
    script:
      - { time: 0, intruder: hero, does: drag-body, target: corpse }
      - { time: 1, intruder: hero, set: { at: [14, 0], gait: crouch } }
      - { time: 2, intruder: hero, does: hide-body }
    expect: [{ guard: g, never: curious }]
  - name: an unconscious man is as bad as a dead one
    level:
      bodies: [{ id: sleeper, at: [14, 0], state: unconscious }]
    expect: [{ alarm: true, time: 0, cause: { thing: sleeper } }]

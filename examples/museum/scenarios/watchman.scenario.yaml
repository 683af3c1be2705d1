name: The watchman
pack: ..
duration: 15
level:
  bounds: [-30, -30, 30, 30]
  guards: [{ id: watchman, archetype: watchman, at: [0, 0] }]
cases:
  - name: radios the police a second after he is sure
    intruders: [{ id: thief, at: [8, 0] }]
    duration: 4
    expect: [{ guard: watchman, becomes: reporting, time: 2 }, { alarm: true, time: 3 }]
  - name: must first get out of the vault
    level:
      regions: [{ rect: [5, -9, 25, 9], facts: { shielded: true } }]
    intruders: [{ id: thief, at: [22, 0] }]
    script: [{ time: 0, guard: watchman, set: { at: [14, 0], facing: 0 } }]
    duration: 6
    # He has 9 m to run, at 4.5 m/s, once he has turned round.
    expect: [{ alarm: true, after: 5, before: 5.7, count: 1 }, { alarm: true, before: 5, count: 0 }]
  - name: can be stopped before he calls
    intruders: [{ id: thief, at: [2, 0] }]
    script: [{ time: 2.5, intruder: thief, does: knock-out, target: watchman }]
    expect: [{ guard: watchman, is: down }, { alarm: false }]
  - name: looks into a glimpse
    intruders: [{ id: thief, at: [8, 0] }]
    script: [{ time: 1, removeIntruder: thief }]
    expect: [{ guard: watchman, at: [6, 0], time: 6 }, { alarm: false }]
  - name: looks into breaking glass, and goes back
    duration: 20
    script: [{ time: 1, sound: glass, at: [0, 8] }]
    expect: [{ guard: watchman, at: [0, 6], time: 6 }, { guard: watchman, is: round, at: [0, 0] }]

name: "S15: kills in one tick fall together"
pack: ..
duration: 3
level:
  bounds: [-40, -40, 40, 40]
  guards:
    - { id: west, archetype: guard, at: [-4, 0] }
    - { id: east, archetype: guard, at: [4, 0], facing: 180 }
intruders: [{ id: hero, at: [-30, 0] }, { id: ally, at: [30, 0] }]
script: [{ time: 1, intruder: hero, does: kill, target: west }]
cases:
  - name: two who watch each other raise nothing
    script: [{ time: 1, intruder: ally, does: kill, target: east }]
    expect: [{ guard: "*", never: alerted }, { guard: "*", is: dead }, { alarm: false }]
  - name: a tenth of a second late is too late
    script: [{ time: 1.1, intruder: ally, does: kill, target: east }]
    expect: [{ alarm: true, time: 1 }]
  - name: a third who survives raises the alarm
    script:
      - { time: 0, addGuard: { id: witness, archetype: guard, at: [0, 10], facing: 270 } }
      - { time: 1, intruder: ally, does: kill, target: east }
    expect: [{ guard: witness, becomes: alarm, time: 1 }, { alarm: true, count: 1 }]

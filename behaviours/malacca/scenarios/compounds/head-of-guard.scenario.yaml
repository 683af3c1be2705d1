name: M28 A compound is slower for good without its head of guard
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards:
    - { id: guard, archetype: pengawal-gedung, at: [0, 0] }
    - { id: head, archetype: ketua-pengawal, at: [-30, 30], facing: 90 }
duration: 10
intruders: [{ id: hero, at: [-38, -38] }]
cases:
  - name: with him, 5 beats
    script: [{ time: 2, intruder: hero, set: { at: [8, 0] } }]
    expect: [{ guard: guard, becomes: alerted, time: 5 }]
  - name: killed, 7
    script:
      - { time: 1, intruder: hero, does: kill, target: head }
      - { time: 2, intruder: hero, set: { at: [8, 0] } }
    expect: [{ guard: guard, becomes: alerted, time: 6.2 }]
  - name: removed, 7
    script:
      - { time: 1, intruder: hero, does: remove, target: head }
      - { time: 2, intruder: hero, set: { at: [8, 0] } }
    expect: [{ guard: guard, becomes: alerted, time: 6.2 }]
  - name: knocked out, still 5
    script:
      - { time: 1, intruder: hero, does: knock-out, target: head }
      - { time: 2, intruder: hero, set: { at: [8, 0] } }
    expect: [{ guard: guard, becomes: alerted, time: 5 }]
  - name: hostile and leaderless, 4
    level: { facts: { corruption: hostile } }
    script:
      - { time: 1, intruder: hero, does: remove, target: head }
      - { time: 2, intruder: hero, set: { at: [8, 0] } }
    expect: [{ guard: guard, becomes: alerted, time: 4.4 }]
  - name: another compound is not affected
    level: { zones: [{ id: north, rect: [-40, 20, 40, 40] }] }
    script:
      - { time: 1, intruder: hero, does: remove, target: head }
      - { time: 2, intruder: hero, set: { at: [8, 0] } }
    expect: [{ guard: guard, becomes: alerted, time: 5 }]
  - name: with him, the bell is rung in 1 s
    level: { devices: [{ id: bell, kind: bell, at: [0, 0.5] }] }
    script: [{ time: 2, sound: latch-break, at: [5, 0] }]
    expect: [{ signal: bell, time: 3 }]
  - name: without him, in 4 s
    level: { devices: [{ id: bell, kind: bell, at: [0, 0.5] }] }
    script:
      - { time: 1, intruder: hero, does: remove, target: head }
      - { time: 2, sound: latch-break, at: [5, 0] }
    expect: [{ signal: bell, time: 6 }]
  - name: without him, two men search the same place
    level:
      hidingPlaces: [{ id: bales, at: [12, 8] }]
      guards:
        - { id: guard, archetype: pengawal-gedung, at: [0, 0] }
        - { id: comrade, archetype: pengawal-gedung, at: [0, 3] }
        - { id: head, archetype: ketua-pengawal, at: [-30, 30], facing: 90 }
    duration: 17
    script:
      - { time: 1, intruder: hero, does: remove, target: head }
      - { time: 2, sound: latch-break, at: [5, 0] }
    expect:
      - { guard: [guard, comrade], at: [12, 8], within: 1.6, after: 2, before: 16, sometime: true }
  - name: he visits his men on his circuit
    level:
      guards:
        - { id: guard, archetype: pengawal-gedung, at: [0, 0] }
        - { id: comrade, archetype: pengawal-gedung, at: [20, 0] }
        - { id: head, archetype: ketua-pengawal, at: [0, 8], route: [[0, 8], [20, 8]] }
    duration: 45
    expect:
      - { guard: head, distance: { to: guard, max: 2.1 }, after: 0, sometime: true }
      - { guard: head, distance: { to: comrade, max: 2.1 }, after: 0, sometime: true }

name: M15 A stopped signal is given only if a comrade sees the man fall
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  devices: [{ id: bell, kind: bell, at: [-25, 0] }]
  guards:
    - { id: guard, archetype: pengawal-istana, at: [0, 0] }
    - { id: comrade, archetype: pengawal-istana, at: [8, 0], facing: 180 }
duration: 20
intruders: [{ id: hero, at: [38, 38] }]
cases:
  - name: killed unseen
    script:
      - { time: 1, sound: latch-break, at: [10, 0] }
      - { time: 4, intruder: hero, does: kill, target: guard }
    expect: [{ signal: false }]
  - name: killed in view
    script:
      - { time: 1, sound: latch-break, at: [-3, 0] }
      - { time: 2, intruder: hero, does: kill, target: guard }
    expect: [{ signal: bell, guard: comrade }]
  - name: knocked out in view
    script:
      - { time: 1, sound: latch-break, at: [-3, 0] }
      - { time: 2, intruder: hero, does: knock-out, target: guard }
    expect: [{ signal: bell, guard: comrade }]

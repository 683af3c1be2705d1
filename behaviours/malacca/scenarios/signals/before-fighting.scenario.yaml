name: M15 The signal comes before the fight, unless the intruder is in reach
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  devices: [{ id: bell, kind: bell, at: [-10, 0] }]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 15
cases:
  - name: Combat on the way
    level: { devices: [{ id: bell, kind: bell, at: [25, 0] }] }
    intruders: [{ id: hero, at: [15, 3] }]
    script:
      - { time: 0.1, sound: latch-break, at: [5, 0] }
      - { time: 2, intruder: hero, set: { at: [22, 4] } }
      - { time: 4, intruder: hero, set: { at: [26, 3] } }
    expect: [{ inOrder: [{ guard: guard, becomes: combat }, { signal: bell }, { event: attack }] }]
  - name: straight into Combat
    level: { regions: [{ rect: [-2, -9, 9, 9], facts: { hardLine: true } }] }
    intruders: [{ id: hero, at: [-38, -38] }]
    script: [{ time: 1, intruder: hero, set: { at: [8, 0] } }]
    expect:
      - { guard: guard, becomes: combat, time: 1, from: unaware }
      - { sound: shout, by: guard, time: 1 }
      - { signal: bell }
  - name: in reach, he fights
    intruders: [{ id: hero, at: [1, 0] }]
    script: [{ time: 1, intruder: hero, does: attack, target: guard }]
    expect:
      - { signal: false }
      - { event: attack }
  - name: and signals once he is free
    intruders: [{ id: hero, at: [1, 0] }]
    script:
      - { time: 1, intruder: hero, does: attack, target: guard }
      - { time: 5, intruder: hero, set: { at: [38, 38] } }
    expect: [{ signal: bell, after: 5 }]

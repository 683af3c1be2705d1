name: M19 A river guard keeps to the water
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  regions: [{ id: canal, rect: [-40, -3, 40, 3], facts: { water: true, deep: true } }]
  guards: [{ id: guard, archetype: laskar-sungai, at: [0, 0] }]
duration: 30
cases:
  - name: he goes as near to a sound ashore as he can
    script: [{ time: 1, sound: dart-impact, at: [0, 7] }]
    expect:
      - { guard: guard, at: [0, 3], within: 1.2, after: 1, sometime: true }
      - { guard: guard, distance: { to: [0, 7], min: 3.9 }, after: 0 }
      - { guard: guard, is: unaware, at: [0, 0] }
  - name: he keeps his eyes on a man ashore
    intruders: [{ id: hero, at: [7, 6] }]
    script: [{ time: 1, intruder: hero, does: draw-weapon }]
    expect:
      - { guard: guard, becomes: curious, time: 0 }
      - { guard: guard, becomes: alerted, time: 3 }
      - { guard: guard, becomes: combat, time: 6 }
  - name: he waits at a mooring for his partner
    level:
      guards:
        - {
            id: guard,
            archetype: laskar-sungai,
            at: [0, 0],
            partner: partner,
            route: [[0, 0], [10, 0]],
          }
        - { id: partner, archetype: laskar-sungai, at: [-10, -2], route: [[0, -2], [10, -2]] }
    expect:
      - { guard: guard, at: [0, 0], before: 2.8 }
      - { guard: guard, at: [10, 0], after: 9.8, before: 11, sometime: true }

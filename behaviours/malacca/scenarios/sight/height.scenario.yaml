name: M6 A calm guard does not look up
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  floors: [{ rect: [7.9, -1, 10, 1], height: 2 }]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 5
intruders: [{ id: hero, at: [8, 0, 2] }]
cases:
  - name: 1.9 m up
    level: { floors: [{ rect: [7.9, -1, 10, 1], height: 1.9 }] }
    intruders: [{ id: hero, at: [8, 0, 1.9] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: 2 m up
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: from a Curious guard
    script: [{ time: 1, sound: lock-pick, at: [2, 0] }]
    expect:
      - { guard: guard, becomes: curious, time: 1 }
      - { guard: guard, never: alerted }
  - name: from an Alerted guard
    script: [{ time: 1, sound: latch-break, at: [2, 0] }]
    expect: [{ guard: guard, becomes: combat, time: 4 }]
  - name: during an area alert
    script: [{ time: 1, alert: level }]
    expect: [{ guard: guard, becomes: alerted, time: 1 }]

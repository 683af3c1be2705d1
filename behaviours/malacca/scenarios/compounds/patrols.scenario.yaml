name: M27 Fear quickens a round
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-gedung, at: [0, 0], route: [[0, 0], [30, 0]] }]
duration: 11
cases:
  - name: active
    level: { facts: { corruption: active } }
    expect: [{ guard: guard, at: [10, 0], within: 0.2, time: 10 }]
  - name: compromised
    level: { facts: { corruption: compromised } }
    expect: [{ guard: guard, at: [12, 0], within: 0.2, time: 10 }]
  - name: hostile
    level: { facts: { corruption: hostile } }
    expect: [{ guard: guard, at: [14, 0], within: 0.2, time: 10 }]

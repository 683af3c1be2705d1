# One scene a second, with a reset after each. Every archetype named plays them all.
name: A household guard deserts a dark house, unless he is fighting
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: []
duration: 7
script:
  - { time: 1, facts: { corruption: dark } }
  - { time: 1.3, guard: guard, send: reset }
  - { time: 1.6, facts: { corruption: active } }
  - { time: 1.7, guard: guard, send: glimpsed, at: [9, 0] }
  - { time: 2, facts: { corruption: dark } }
  - { time: 2.3, guard: guard, send: reset }
  - { time: 2.6, facts: { corruption: active } }
  - { time: 2.7, guard: guard, send: loudSound, at: [9, 0] }
  - { time: 3, facts: { corruption: dark } }
  - { time: 3.3, guard: guard, send: reset }
  - { time: 3.6, facts: { corruption: active } }
  - { time: 3.7, facts: { corruption: dark } }
  - { time: 4, facts: { corruption: active } }
  - { time: 4.3, guard: guard, send: reset }
  - { time: 4.6, facts: { corruption: dark } }
  - { time: 5, guard: guard, send: attacked, at: [9, 0] }
  - { time: 5.3, guard: guard, send: reset }
  - { time: 5.6, facts: { corruption: active } }
  - { time: 5.7, guard: guard, send: attacked, at: [9, 0] }
  - { time: 6, facts: { corruption: dark } }
  - { time: 6.3, guard: guard, send: reset }
expect:
  - { guard: guard, becomes: deserting, time: 1, from: unaware }
  - { guard: guard, becomes: deserting, time: 2, from: curious }
  - { guard: guard, becomes: deserting, time: 3, from: alerted }
  - { guard: guard, with: { state: unaware }, time: 4.1 }
  - { guard: guard, becomes: combat, time: 5, from: deserting }
  - { guard: guard, is: combat, time: 6.2 }
cases:
  - name: pengawal-gedung
    script: [{ time: 0, addGuard: { id: guard, archetype: pengawal-gedung, at: [0, 0] } }]
  - name: ketua-pengawal
    script: [{ time: 0, addGuard: { id: guard, archetype: ketua-pengawal, at: [0, 0] } }]

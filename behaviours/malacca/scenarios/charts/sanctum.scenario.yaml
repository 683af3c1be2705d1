# One scene a second, with a reset after each. Every archetype named plays them all.
name: A sanctum guard goes straight to Combat
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: []
duration: 3
script:
  - { time: 1, guard: guard, send: trespass, at: [9, 0] }
  - { time: 1.3, guard: guard, send: reset }
  - { time: 2, guard: guard, send: attacked, at: [9, 0] }
  - { time: 2.3, guard: guard, send: reset }
expect:
  - { guard: guard, becomes: combat, time: 1, from: unaware }
  - { guard: guard, becomes: combat, time: 2, from: unaware }
cases:
  - name: pengawal-dalam
    script: [{ time: 0, addGuard: { id: guard, archetype: pengawal-dalam, at: [0, 0] } }]

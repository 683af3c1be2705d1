# One scene a second, with a reset after each. Every archetype named plays them all.
name: A street guard who is alone when a comrade dies panics, whatever he was doing
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: []
duration: 5
script:
  - { time: 1, guard: guard, send: sawKill, at: [9, 0] }
  - { time: 1.3, guard: guard, send: reset }
  - { time: 1.6, guard: guard, send: glimpsed, at: [9, 0] }
  - { time: 2, guard: guard, send: sawKill, at: [9, 0] }
  - { time: 2.3, guard: guard, send: reset }
  - { time: 2.6, guard: guard, send: loudSound, at: [9, 0] }
  - { time: 3, guard: guard, send: sawKill, at: [9, 0] }
  - { time: 3.3, guard: guard, send: reset }
  - { time: 3.6, guard: guard, send: attacked, at: [9, 0] }
  - { time: 4, guard: guard, send: sawKill, at: [9, 0] }
  - { time: 4.3, guard: guard, send: reset }
expect:
  - { guard: guard, becomes: panicked, time: 1, from: unaware }
  - { guard: guard, becomes: panicked, time: 2, from: curious }
  - { guard: guard, becomes: panicked, time: 3, from: alerted }
  - { guard: guard, becomes: routed, time: 4, from: combat }
cases:
  - name: pengawal-pasar
    script: [{ time: 0, addGuard: { id: guard, archetype: pengawal-pasar, at: [0, 0] } }]
  - name: laskar-sungai
    script: [{ time: 0, addGuard: { id: guard, archetype: laskar-sungai, at: [0, 0] } }]

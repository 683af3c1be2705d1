# One scene a second, with a reset after each. Every archetype named plays them all. The comrade,
# who senses nothing, keeps a street guard from panic.
name: What rouses a Curious guard
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards:
    - { id: comrade, archetype: pengawal-istana, at: [4, 3], numbers: { hearing: 0, range: 0 } }
duration: 12
script:
  - { time: 0.6, guard: guard, send: glimpsed, at: [9, 0] }
  - { time: 1, guard: guard, send: confirmed, at: [9, 0] }
  - { time: 1.3, guard: guard, send: reset }
  - { time: 1.6, guard: guard, send: glimpsed, at: [9, 0] }
  - { time: 2, guard: guard, send: loudSound, at: [9, 0] }
  - { time: 2.3, guard: guard, send: reset }
  - { time: 2.6, guard: guard, send: glimpsed, at: [9, 0] }
  - { time: 3, guard: guard, send: bodyFound, at: [9, 0] }
  - { time: 3.3, guard: guard, send: reset }
  - { time: 3.6, guard: guard, send: glimpsed, at: [9, 0] }
  - { time: 4, guard: guard, send: sawKill, at: [9, 0] }
  - { time: 4.3, guard: guard, send: reset }
  - { time: 4.6, guard: guard, send: glimpsed, at: [9, 0] }
  - { time: 5, guard: guard, send: sawKnockOut, at: [9, 0] }
  - { time: 5.3, guard: guard, send: reset }
  - { time: 5.6, guard: guard, send: glimpsed, at: [9, 0] }
  - { time: 6, guard: guard, send: told, at: [9, 0] }
  - { time: 6.3, guard: guard, send: reset }
  - { time: 6.6, guard: guard, send: glimpsed, at: [9, 0] }
  - { time: 7, guard: guard, send: dispatched, at: [9, 0] }
  - { time: 7.3, guard: guard, send: reset }
  - { time: 7.6, guard: guard, send: glimpsed, at: [9, 0] }
  - { time: 8, guard: guard, send: trespass, at: [9, 0] }
  - { time: 8.3, guard: guard, send: reset }
  - { time: 8.6, guard: guard, send: glimpsed, at: [9, 0] }
  - { time: 9, guard: guard, send: attacked, at: [9, 0] }
  - { time: 9.3, guard: guard, send: reset }
  - { time: 9.6, guard: guard, send: glimpsed, at: [9, 0] }
  - { time: 10, guard: guard, send: panic, at: [9, 0] }
  - { time: 10.3, guard: guard, send: reset }
  - { time: 10.6, alert: level }
  - { time: 10.7, guard: guard, send: glimpsed, at: [9, 0] }
  - { time: 11, guard: guard, send: faintSound, at: [9, 0] }
  - { time: 11.3, guard: guard, send: reset }
expect:
  - { guard: guard, becomes: alerted, time: 1, from: curious }
  - { guard: guard, becomes: alerted, time: 2, from: curious }
  - { guard: guard, becomes: alerted, time: 3, from: curious }
  - { guard: guard, becomes: alerted, time: 4, from: curious }
  - { guard: guard, becomes: alerted, time: 5, from: curious }
  - { guard: guard, becomes: alerted, time: 6, from: curious }
  - { guard: guard, becomes: alerted, time: 7, from: curious }
  - { guard: guard, becomes: combat, time: 8, from: curious }
  - { guard: guard, becomes: combat, time: 9, from: curious }
  - { guard: guard, becomes: panicked, time: 10, from: curious }
  - { guard: guard, becomes: alerted, time: 11, from: curious }
cases:
  - name: pengawal-pasar
    script: [{ time: 0, addGuard: { id: guard, archetype: pengawal-pasar, at: [0, 0] } }]
  - name: laskar-sungai
    script: [{ time: 0, addGuard: { id: guard, archetype: laskar-sungai, at: [0, 0] } }]
  - name: pengawal-gedung
    script: [{ time: 0, addGuard: { id: guard, archetype: pengawal-gedung, at: [0, 0] } }]
  - name: ketua-pengawal
    script: [{ time: 0, addGuard: { id: guard, archetype: ketua-pengawal, at: [0, 0] } }]
  - name: pengawal-istana
    script: [{ time: 0, addGuard: { id: guard, archetype: pengawal-istana, at: [0, 0] } }]
  - name: hulubalang
    script: [{ time: 0, addGuard: { id: guard, archetype: hulubalang, at: [0, 0] } }]

# One scene a second, with a reset after each. Every archetype named plays them all.
name: What takes an Alerted guard further
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: []
duration: 6
script:
  - { time: 0.6, guard: guard, send: loudSound, at: [9, 0] }
  - { time: 0.7, guard: guard, send: provocation, at: [9, 0] }
  - { time: 1, guard: guard, send: identified, at: [9, 0] }
  - { time: 1.3, guard: guard, send: reset }
  - { time: 1.6, guard: guard, send: loudSound, at: [9, 0] }
  - { time: 2, guard: guard, send: trespass, at: [9, 0] }
  - { time: 2.3, guard: guard, send: reset }
  - { time: 2.6, guard: guard, send: loudSound, at: [9, 0] }
  - { time: 3, guard: guard, send: attacked, at: [9, 0] }
  - { time: 3.3, guard: guard, send: reset }
  - { time: 3.6, guard: guard, send: loudSound, at: [9, 0] }
  - { time: 4, guard: guard, send: panic, at: [9, 0] }
  - { time: 4.3, guard: guard, send: reset }
  - { time: 4.6, guard: guard, send: attacked, at: [9, 0] }
  - { time: 5, guard: guard, send: panic, at: [9, 0] }
  - { time: 5.3, guard: guard, send: reset }
expect:
  - { guard: guard, becomes: combat, time: 1, from: alerted }
  - { guard: guard, becomes: combat, time: 2, from: alerted }
  - { guard: guard, becomes: combat, time: 3, from: alerted }
  - { guard: guard, becomes: panicked, time: 4, from: alerted }
  - { guard: guard, becomes: routed, time: 5, from: combat }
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

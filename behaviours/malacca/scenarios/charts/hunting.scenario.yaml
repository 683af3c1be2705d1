name: A guard in Combat runs to each new sign
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  facts: { water: true }
  guards: []
duration: 28
intruders: [{ id: hero, at: [-38, -38] }]
script:
  - { time: 0.1, guard: guard, send: attacked }
  - { time: 1, guard: guard, send: faintSound, at: [10, 0] }
  - { time: 5, guard: guard, send: loudSound, at: [10, 10] }
  - { time: 9, guard: guard, send: uncovered, at: [0, 10] }
  - { time: 13, guard: guard, send: attacked, at: [-10, 10] }
  - { time: 17, guard: guard, send: told, at: [-10, 0] }
  - { time: 21, guard: guard, set: { at: [-10, 0], facing: 0 } }
  - { time: 21, intruder: hero, set: { at: [-3, 0] } }
expect:
  - { guard: guard, at: [10, 0], within: 1.6, time: 4.9 }
  - { guard: guard, at: [10, 10], within: 1.6, time: 8.9 }
  - { guard: guard, at: [0, 10], within: 1.6, time: 12.9 }
  - { guard: guard, at: [-10, 10], within: 1.6, time: 16.9 }
  - { guard: guard, at: [-10, 0], within: 1.6, time: 20.9 }
  - { guard: guard, distance: { to: hero, max: 1.5 } }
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

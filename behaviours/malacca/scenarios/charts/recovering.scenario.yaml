name: Panic passes, and leaves him no calmer than a fight would
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: []
duration: 94
script:
  - { time: 1, guard: guard, send: panic }
  - { time: 47, guard: guard, send: attacked }
  - { time: 48, guard: guard, send: panic }
expect:
  - { guard: guard, becomes: unaware, time: 46, from: panicked }
  - { event: transition, with: { from: routed, to: combat }, time: 93 }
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

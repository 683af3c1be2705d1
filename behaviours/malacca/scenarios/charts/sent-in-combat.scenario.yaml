name: So can a guard in Combat, if the intruder is out of reach
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  posts: [{ id: barracks, at: [-30, 0] }]
  facts: { water: true }
  regions: [{ rect: [-10, -10, 10, 10], facts: { hardLine: true } }]
  guards: [{ id: comrade, archetype: pengawal-istana, at: [0, 5] }]
duration: 10
intruders: [{ id: hero, at: [-38, -38] }]
script: [{ time: 1, intruder: hero, set: { at: [9, 9] } }]
expect:
  - { guard: guard, becomes: combat, time: 1 }
  - { guard: guard, at: [-30, 0], within: 1.5, after: 1, sometime: true }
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

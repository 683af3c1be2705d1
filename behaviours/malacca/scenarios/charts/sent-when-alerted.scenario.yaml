name: A guard who is already Alerted can be sent for help
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  posts: [{ id: barracks, at: [-30, 0] }]
  facts: { water: true }
  guards: [{ id: comrade, archetype: pengawal-istana, at: [0, 5] }]
duration: 10
script: [{ time: 1, sound: latch-break, at: [5, 0] }]
expect:
  - { event: message, with: { guard: comrade, to: guard, event: dispatched } }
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

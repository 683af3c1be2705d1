name: A fighting guard comes round Alerted
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: []
duration: 65
script:
  - { time: 1, does: knock-out, target: guard }
  - { time: 2, guard: guard, send: revived }
  - { time: 3, does: knock-out, target: guard }
  - { time: 4, does: knock-out, target: guard }
expect:
  - { guard: guard, becomes: alerted, time: 2, from: unconscious }
  - { guard: guard, becomes: alerted, time: 64, from: unconscious }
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

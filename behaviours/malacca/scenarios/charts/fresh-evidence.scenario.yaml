name: Each kind of evidence keeps an Alerted guard searching for 45 s more
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: []
duration: 291
script:
  - { time: 1, guard: guard, send: loudSound }
  - { time: 41, guard: guard, send: faintSound, at: [5, 0] }
  - { time: 81, guard: guard, send: loudSound, at: [5, 0] }
  - { time: 121, guard: guard, send: bodyFound, at: [5, 0] }
  - { time: 161, guard: guard, send: missing, at: [5, 0] }
  - { time: 201, guard: guard, send: uncovered, at: [5, 0] }
  - { time: 241, guard: guard, send: told, at: [5, 0] }
expect:
  - { guard: guard, is: alerted, after: 1.1, before: 285.9 }
  - { guard: guard, becomes: unaware, time: 286 }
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

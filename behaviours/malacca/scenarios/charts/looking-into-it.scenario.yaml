name: A Curious guard follows each sign, and a missing man leaves him Alerted
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: []
duration: 40
intruders: [{ id: hero, at: [-38, -38] }]
script:
  - { time: 1, intruder: hero, set: { at: [5, 0] } }
  - { time: 1.5, intruder: hero, set: { at: [-38, -38] } }
  - { time: 2, sound: dart-impact, at: [1, 4] }
  - { time: 20, guard: guard, send: glimpsed, at: [3, 0] }
  - { time: 21, guard: guard, send: missing, at: [0, -4] }
expect:
  - { guard: guard, becomes: curious, time: 1 }
  - { guard: guard, becomes: unaware, from: curious, after: 6, before: 12 }
  - { guard: guard, becomes: alerted, from: curious, after: 25, cause: { stimulus: finished } }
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

# One scene a second, with a reset after each. Every archetype named plays them all.
name: Anyone can be put down, and nobody is put down twice
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: []
duration: 9
script:
  - { time: 1, does: knock-out, target: guard }
  - { time: 1.3, guard: guard, send: reset }
  - { time: 1.6, does: knock-out, target: guard }
  - { time: 2, does: kill, target: guard }
  - { time: 2.3, guard: guard, send: reset }
  - { time: 2.6, does: kill, target: guard }
  - { time: 3, does: kill, target: guard }
  - { time: 3.3, guard: guard, send: reset }
  - { time: 3.6, does: kill, target: guard }
  - { time: 4, does: knock-out, target: guard }
  - { time: 4.3, guard: guard, send: reset }
  - { time: 4.6, does: kill, target: guard }
  - { time: 5, does: remove, target: guard }
  - { time: 5.3, guard: guard, send: reset }
  - { time: 5.6, does: remove, target: guard }
  - { time: 6, does: kill, target: guard }
  - { time: 6.3, guard: guard, send: reset }
  - { time: 6.6, does: remove, target: guard }
  - { time: 7, does: knock-out, target: guard }
  - { time: 7.3, guard: guard, send: reset }
  - { time: 7.6, does: remove, target: guard }
  - { time: 8, does: remove, target: guard }
  - { time: 8.3, guard: guard, send: reset }
expect:
  - { guard: guard, becomes: unconscious, time: 1, from: unaware }
  - { guard: guard, becomes: dead, time: 2, from: unconscious }
  - { guard: guard, is: dead, time: 3.2 }
  - { guard: guard, is: dead, time: 4.2 }
  - { guard: guard, becomes: removed, time: 5, from: dead }
  - { guard: guard, is: removed, time: 6.2 }
  - { guard: guard, is: removed, time: 7.2 }
  - { guard: guard, is: removed, time: 8.2 }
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
  - name: pengawal-dalam
    script: [{ time: 0, addGuard: { id: guard, archetype: pengawal-dalam, at: [0, 0] } }]
  - name: mata-mata-perisik
    script: [{ time: 0, addGuard: { id: guard, archetype: mata-mata-perisik, at: [0, 0] } }]

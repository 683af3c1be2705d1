name: A sanctum guard or an informant comes round to his duty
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
  - { guard: guard, becomes: unaware, time: 2, from: unconscious }
  - { guard: guard, becomes: unaware, time: 64, from: unconscious }
cases:
  - name: pengawal-dalam
    script: [{ time: 0, addGuard: { id: guard, archetype: pengawal-dalam, at: [0, 0] } }]
  - name: mata-mata-perisik
    script: [{ time: 0, addGuard: { id: guard, archetype: mata-mata-perisik, at: [0, 0] } }]

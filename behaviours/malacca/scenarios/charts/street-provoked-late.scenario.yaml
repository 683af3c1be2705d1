name: A street guard who is already sure needs only the provocation
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: []
duration: 9
intruders: [{ id: hero, at: [8, 0] }]
script: [{ time: 8, intruder: hero, does: draw-weapon }]
expect: [{ guard: guard, becomes: combat, time: 8 }]
cases:
  - name: pengawal-pasar
    script: [{ time: 0, addGuard: { id: guard, archetype: pengawal-pasar, at: [0, 0] } }]
  - name: laskar-sungai
    script: [{ time: 0, addGuard: { id: guard, archetype: laskar-sungai, at: [0, 0] } }]

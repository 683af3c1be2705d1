name: M22 A part of a hard line goes with the man who held it
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  regions:
    - { id: antechamber, rect: [-10, -10, 0, 10], facts: { hardLine: true } }
    - { id: bedchamber, rect: [0, -10, 10, 10], facts: { hardLine: true } }
  guards:
    - { id: west, archetype: pengawal-dalam, at: [-5, 0] }
    - { id: east, archetype: pengawal-dalam, at: [5, 0] }
    - { id: ally, archetype: pengawal-istana, at: [-5, -8], facing: 270 }
duration: 4
intruders: [{ id: hero, at: [-38, -38] }]
script: [{ time: 2, intruder: hero, set: { at: [-9, 9] } }]
cases:
  - name: killed
    script: [{ time: 1, intruder: hero, does: kill, target: west }]
    expect:
      - { guard: ally, never: combat }
      - { facts: { hardLine: false }, at: [-5, 0] }
  - name: removed
    script: [{ time: 1, intruder: hero, does: remove, target: west }]
    expect: [{ guard: ally, never: combat }]
  - name: only knocked out
    script: [{ time: 1, intruder: hero, does: knock-out, target: west }]
    expect: [{ guard: ally, becomes: combat, time: 2 }]
  - name: the other part still holds
    script:
      - { time: 1, intruder: hero, does: remove, target: west }
      - { time: 3, intruder: hero, set: { at: [5, 5] } }
    expect: [{ guard: east, becomes: combat, time: 3 }]

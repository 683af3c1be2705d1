name: M18 A street guard fights only once he is provoked
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-pasar, at: [0, 0] }]
duration: 15
intruders: [{ id: hero, at: [8, 0] }]
cases:
  - name: a warden who is not
    duration: 70
    expect:
      - { guard: guard, never: combat }
      - { guard: guard, is: alerted, after: 3.1 }
  - name: a river guard who is not
    level: { guards: [{ id: guard, archetype: laskar-sungai, at: [0, 0] }] }
    expect: [{ guard: guard, never: combat }]
  - name: not even within reach
    intruders: [{ id: hero, at: [1, 0] }]
    expect: [{ guard: guard, never: combat }]
  - name: a weapon drawn once he is sure
    script: [{ time: 10, intruder: hero, does: draw-weapon }]
    expect: [{ guard: guard, becomes: combat, time: 10 }]
  - name: a weapon drawn early skips no beats
    script: [{ time: 1, intruder: hero, does: draw-weapon }]
    expect: [{ guard: guard, becomes: combat, time: 6 }]
  - name: a weapon drawn behind his back
    intruders: [{ id: hero, at: [-8, 0] }]
    script:
      - { time: 1, intruder: hero, does: draw-weapon }
      - { time: 2, intruder: hero, set: { at: [8, 0] } }
    expect: [{ guard: guard, never: combat }]
  - name: a blow at someone else
    level:
      guards:
        - { id: guard, archetype: pengawal-pasar, at: [0, 0] }
        - { id: bystander, archetype: mata-mata-perisik, at: [9, 1] }
    script: [{ time: 10, intruder: hero, does: attack, target: bystander }]
    expect: [{ guard: guard, becomes: combat, time: 10 }]
  - name: a body moved
    level: { bodies: [{ id: corpse, at: [-30, -30], state: dead }] }
    script: [{ time: 10, intruder: hero, does: move-body, target: corpse }]
    expect: [{ guard: guard, becomes: combat, time: 10 }]
  - name: a blow at him
    script: [{ time: 1, intruder: hero, does: attack, target: guard }]
    expect: [{ guard: guard, becomes: combat, time: 1 }]
  - name: a knock-out, which he remembers when he wakes
    duration: 65
    script: [{ time: 1, intruder: hero, does: knock-out, target: guard }]
    expect:
      - { guard: guard, becomes: alerted, time: 61 }
      - { guard: guard, becomes: combat, time: 64 }

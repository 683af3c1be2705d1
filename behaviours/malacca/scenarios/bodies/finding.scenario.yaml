name: M33 A body in view makes a guard Alerted, once
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 3
cases:
  - name: at the limit of his sight
    level: { bodies: [{ id: body, at: [16, 0], state: dead }] }
    expect: [{ guard: guard, becomes: alerted, time: 0, from: unaware }]
  - name: just beyond it
    level: { bodies: [{ id: body, at: [16.1, 0], state: dead }] }
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: hidden
    level: { bodies: [{ id: body, at: [5, 0], hidden: true }] }
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: only once
    level: { bodies: [{ id: body, at: [5, 0], state: dead }] }
    duration: 120
    expect:
      - { guard: guard, becomes: alerted, count: 1 }
      - { guard: guard, becomes: unaware, time: 45 }
      - { guard: guard, is: unaware, at: [0, 0] }
  - name: he revives a comrade, who shouts
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: comrade, archetype: pengawal-istana, at: [8, 0] }
    duration: 9
    intruders: [{ id: hero, at: [-38, -38] }]
    script: [{ time: 1, intruder: hero, does: knock-out, target: comrade }]
    expect:
      - { guard: comrade, becomes: alerted, from: unconscious, before: 8 }
      - { sound: shout, by: comrade }
      - { things: body, count: 0 }
  - name: one hidden before he comes by
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0], route: [[0, 0], [25, 0]] }
        - { id: comrade, archetype: pengawal-istana, at: [20, 2] }
    duration: 20
    intruders: [{ id: hero, at: [-38, -38] }]
    script:
      - { time: 0.5, intruder: hero, does: kill, target: comrade }
      - { time: 1, intruder: hero, does: hide-body, target: comrade }
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: one being dragged is heard
    level: { bodies: [{ id: body, at: [-5, 0], state: dead }] }
    intruders: [{ id: hero, at: [-5, 0] }]
    script:
      - { time: 0.5, intruder: hero, does: move-body, target: body }
      - { time: 1, intruder: hero, moveTo: [-8, 0] }
    expect: [{ guard: guard, becomes: curious, cause: { sound: body-drag } }]

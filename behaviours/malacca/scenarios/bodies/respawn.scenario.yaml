name: M37 A zone that was left for 300 s is restocked on re-entry
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  zones:
    - { id: street, rect: [-40, -40, -20, 40] }
    - { id: yard, rect: [-20, -40, 40, 40] }
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 303
intruders: [{ id: hero, at: [-15, -38] }]
script: [{ time: 2, intruder: hero, set: { at: [-38, -38] } }]
cases:
  - name: after 300 s
    script:
      - { time: 1, intruder: hero, does: kill, target: guard }
      - { time: 302, intruder: hero, set: { at: [-15, -38] } }
    expect:
      - { guard: guard, becomes: unaware, time: 302, tolerance: 0.001 }
      - { things: body, count: 0 }
  - name: after 299.9 s
    script:
      - { time: 1, intruder: hero, does: kill, target: guard }
      - { time: 301.9, intruder: hero, set: { at: [-15, -38] } }
    expect: [{ guard: guard, is: dead }]
  - name: not until he comes back
    script: [{ time: 1, intruder: hero, does: kill, target: guard }]
    expect: [{ guard: guard, is: dead }]
  - name: a survivor leaves Combat, and the alert ends
    script:
      - { time: 1, guard: guard, send: attacked, at: [15, 30] }
      - { time: 250, alert: yard }
      - { time: 302, intruder: hero, set: { at: [-15, -38] } }
    expect:
      - { guard: guard, is: combat, time: 301.9 }
      - { guard: guard, is: unaware, at: [0, 0] }
      - { alerts: [] }
  - name: an officer who is not named
    level: { guards: [{ id: guard, archetype: hulubalang, at: [0, 0] }] }
    script:
      - { time: 1, intruder: hero, does: kill, target: guard }
      - { time: 302, intruder: hero, set: { at: [-15, -38] } }
    expect: [{ guard: guard, is: unaware }]
  - name: an informant
    level: { guards: [{ id: guard, archetype: mata-mata-perisik, at: [0, 0] }] }
    script:
      - { time: 1, intruder: hero, does: kill, target: guard }
      - { time: 302, intruder: hero, set: { at: [-15, -38] } }
    expect: [{ guard: guard, is: unaware }]
  - name: never a named officer
    level: { guards: [{ id: guard, archetype: hulubalang, at: [0, 0], named: true }] }
    script:
      - { time: 1, intruder: hero, does: kill, target: guard }
      - { time: 302, intruder: hero, set: { at: [-15, -38] } }
    expect: [{ guard: guard, is: dead }]
  - name: never the head of guard
    level: { guards: [{ id: guard, archetype: ketua-pengawal, at: [0, 0] }] }
    script:
      - { time: 1, intruder: hero, does: kill, target: guard }
      - { time: 302, intruder: hero, set: { at: [-15, -38] } }
    expect: [{ guard: guard, is: dead }]
  - name: never a sanctum guard
    level: { guards: [{ id: guard, archetype: pengawal-dalam, at: [0, 0] }] }
    script:
      - { time: 1, intruder: hero, does: kill, target: guard }
      - { time: 302, intruder: hero, set: { at: [-15, -38] } }
    expect: [{ guard: guard, is: dead }]

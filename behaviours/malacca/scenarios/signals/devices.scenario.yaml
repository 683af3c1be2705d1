name: M15 He sounds a device in his zone, within 30 m, that he can reach
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 15
script: [{ time: 1, sound: latch-break, at: [5, 0] }]
cases:
  - name: at 30 m
    level: { devices: [{ id: bell, kind: bell, at: [-30, 0] }] }
    expect:
      - { signal: bell, guard: guard, count: 1 }
      - { alarm: level }
  - name: at 30.1 m
    level: { devices: [{ id: bell, kind: bell, at: [-30.1, 0] }] }
    expect: [{ signal: false }]
  - name: the nearer of two, and only that
    level:
      devices:
        - { id: far, kind: bell, at: [-20, 0] }
        - { id: near, kind: bell, at: [0, 10] }
    expect:
      - { signal: near }
      - { signal: true, count: 1 }
  - name: in another zone
    level:
      devices: [{ id: bell, kind: bell, at: [-10, 0] }]
      zones:
        - { id: yard, rect: [-5, -40, 40, 40] }
        - { id: street, rect: [-40, -40, -5, 40] }
    expect: [{ signal: false }]
  - name: walled in
    level:
      devices: [{ id: bell, kind: bell, at: [-10, 0] }]
      walls: [{ rect: [-13, -3, -7, 3], solid: false }]
    expect: [{ signal: false }]
  - name: one device is claimed by one man
    level:
      devices: [{ id: bell, kind: bell, at: [-10, 0] }]
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: comrade, archetype: pengawal-istana, at: [0, 3] }
    expect: [{ signal: bell, count: 1 }]
  - name: one who heard the shout uses his own
    level:
      devices:
        - { id: west, kind: bell, at: [-10, 0] }
        - { id: north, kind: bell, at: [0, 35] }
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: comrade, archetype: pengawal-istana, at: [0, 22] }
    expect:
      - { signal: west, guard: guard }
      - { signal: north, guard: comrade }
  - name: and is not sent past it as a runner
    level:
      devices: [{ id: bell, kind: bell, at: [0, 35] }]
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: comrade, archetype: pengawal-istana, at: [0, 22] }
      posts: [{ id: barracks, at: [35, 0] }]
    expect: [{ signal: bell, guard: comrade }]

name: M13 Who leaves his post for a shout, and how near he comes
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0], traits: sentry }]
duration: 20
cases:
  - name: a sentry searches trouble 12 m from his post
    script: [{ time: 1, sound: melee, at: [0, -12] }]
    expect: [{ guard: guard, at: [0, -12], within: 1.6, after: 1, sometime: true }]
  - name: and stands fast for trouble 12.1 m from it
    script: [{ time: 1, sound: melee, at: [0, -12.1] }]
    expect:
      - { guard: guard, at: [0, 0], after: 0 }
      - { guard: guard, is: alerted }
  - name: a man on his own beat goes on walking it
    level:
      guards:
        - {
            id: guard,
            archetype: pengawal-istana,
            at: [0, 0],
            traits: own-beat,
            route: [[0, 0], [10, 0]],
          }
    script: [{ time: 1, sound: gong, at: [0, -31] }]
    expect:
      - { guard: guard, distance: { to: [5, 0], max: 5.1 }, after: 0 }
      - { guard: guard, at: [10, 0], after: 1, sometime: true }
      - { guard: guard, is: alerted }
  - name: a man who was only told stops short of the first on the scene
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: comrade, archetype: pengawal-istana, at: [0, 8] }
    script: [{ time: 1, sound: latch-break, at: [0, -10] }]
    expect: [{ guard: comrade, distance: { to: [0, -10], min: 4.9 }, before: 5.5 }]

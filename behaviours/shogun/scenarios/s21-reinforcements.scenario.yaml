name: "S21: on the alarm every guard searches, and more come"
pack: ..
duration: 20
level:
  bounds: [-40, -40, 40, 40]
  bodies: [{ id: corpse, at: [10, 0] }]
  posts: [{ id: barracks, at: [-35, 0] }]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
cases:
  - name: a post sends two guards, who run to the place
    expect:
      - { event: guard-arrived, with: { archetype: guard }, count: 2 }
      - { event: guard-arrived, time: 1.5 }
      - { archetype: guard, is: search }
      - { guard: barracks-1, at: [10, 0], within: 4.1, after: 2, sometime: true }
  - name: a level can allow a samurai, and give him a patrol
    level:
      posts:
        - id: keep
          at: [-35, 0]
          sends: { archetype: samurai, route: [[-35, 10], [-30, 30]] }
    expect:
      - { guards: samurai, count: 1 }
      - { guard: keep-1, at: [-35, 10], after: 1, sometime: true }
      - { guard: keep-1, is: rounds }
  - name: a post makes good its losses only after its cooldown
    duration: 70
    script:
      - { time: 3, does: remove, target: barracks-1 }
      - { time: 10, guard: g, send: threat }
      - { time: 65, guard: g, send: threat }
    expect:
      - { event: guard-arrived, after: 2, before: 64, count: 0 }
      - { event: guard-arrived, after: 65, count: 1 }
      - { alarm: true, count: 1 }
  - name: the alarm takes guards from whatever they were looking into
    level:
      bodies: []
      guards:
        - { id: g, archetype: guard, at: [0, 0] }
        - { id: glancer, archetype: guard, at: [-30, 30] }
        - { id: walker, archetype: guard, at: [-30, -30] }
    script:
      - { time: 1, sound: stone, at: [-30, 33] }
      - { time: 1, sound: whistle, at: [-30, -21] }
      - { time: 3, sound: gunshot, at: [5, 0] }
    expect:
      - { guard: glancer, becomes: search, from: suspicious, time: 3 }
      - { guard: walker, becomes: search, from: investigate, time: 3 }

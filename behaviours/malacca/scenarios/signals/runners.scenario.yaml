name: M15 With no device, one runner goes to the nearest post
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  posts: [{ id: barracks, at: [-35, 0] }]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 15
script: [{ time: 1, sound: latch-break, at: [5, 0] }]
cases:
  - name: the nearest man in earshot goes
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: far, archetype: pengawal-istana, at: [0, 20] }
        - { id: near, archetype: pengawal-istana, at: [0, -10] }
    expect:
      - { guard: near, at: [-35, 0], within: 1.5, after: 1, sometime: true }
      - { guard: [guard, far], distance: { to: [-35, 0], min: 15 }, after: 0 }
      - { alarm: level, count: 1 }
  - name: a sanctum guard cannot
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: sentinel, archetype: pengawal-dalam, at: [0, -3] }
    expect:
      - { guard: sentinel, at: [0, -3], after: 0 }
      - { alarm: level }
  - name: alone, he goes himself
    expect:
      - { guard: guard, at: [-35, 0], within: 1.5, after: 1, sometime: true }
      - { alarm: level, after: 8 }
  - name: a man out of earshot is not sent
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: comrade, archetype: pengawal-istana, at: [0, 25.1] }
    expect:
      - { guard: comrade, at: [0, 25.1], before: 8 }
      - { alarm: level }
  - name: with the intruder in sight, he stays
    intruders: [{ id: hero, at: [9, 0] }]
    expect:
      - { alarm: false }
      - { guard: guard, becomes: combat }
  - name: until he loses sight of him
    intruders: [{ id: hero, at: [9, 0] }]
    script: [{ time: 2, intruder: hero, set: { at: [38, 38] } }]
    expect: [{ alarm: level }]
  - name: a runner who is stopped brings nobody
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: comrade, archetype: pengawal-istana, at: [0, 10] }
    duration: 30
    intruders: [{ id: hero, at: [38, 38] }]
    script: [{ time: 6, intruder: hero, does: kill, target: comrade }]
    expect: [{ alarm: false }]

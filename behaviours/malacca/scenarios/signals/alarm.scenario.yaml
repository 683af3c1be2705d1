name: M16 A signal starts an area alert and calls reinforcements
pack: ../..
level:
  bounds: [-70, -70, 70, 70]
  devices: [{ id: bell, kind: bell, at: [0, 0.5] }]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 6
script: [{ time: 1, sound: latch-break, at: [5, 0] }]
cases:
  - name: a gong carries 60 m
    level:
      devices: [{ id: gong, kind: gong, at: [0, 0.5] }]
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: inside, archetype: pengawal-istana, at: [60, 0.5] }
        - { id: outside, archetype: pengawal-istana, at: [-60.1, 0.5] }
    expect:
      - { guard: inside, becomes: alerted, cause: { sound: gong } }
      - { guard: outside, is: unaware, after: 0 }
  - name: a bell carries 40 m
    level:
      devices: [{ id: bell, kind: bell, at: [0, 0.5] }]
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: inside, archetype: pengawal-istana, at: [40, 0.5] }
        - { id: outside, archetype: pengawal-istana, at: [-40.1, 0.5] }
    expect:
      - { guard: inside, becomes: alerted, cause: { sound: bell } }
      - { guard: outside, is: unaware, after: 0 }
  - name: the alert lasts 120 s
    duration: 123
    expect:
      - { alarm: level, time: 2 }
      - { alerts: [level], time: 121.9 }
      - { alerts: [], time: 122.1 }
  - name: a post sends whom it says, once
    level: { posts: [{ id: barracks, at: [-60, 0], sends: { archetype: hulubalang, count: 3 } }] }
    duration: 20
    expect:
      - { guards: hulubalang, count: 3 }
      - { guard: barracks-1, becomes: alerted }
  - name: they go home when the alert is over
    level: { posts: [{ id: barracks, at: [-40, 0] }] }
    duration: 150
    expect:
      - { guards: "*", count: 3, time: 121 }
      - { guards: "*", count: 1 }
  - name: a post in another zone sends nobody
    level:
      zones: [{ id: yard, rect: [-20, -70, 70, 70] }]
      posts: [{ id: barracks, at: [-60, 0] }]
    expect: [{ guards: "*", count: 1 }]

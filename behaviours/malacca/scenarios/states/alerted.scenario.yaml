name: M13 An Alerted guard shouts, searches, and calms down after 45 s
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 60
script: [{ time: 1, sound: latch-break, at: [0, -10] }]
expect:
  - { guard: guard, becomes: alerted, time: 1 }
  - { sound: shout, by: guard, time: 1 }
cases:
  - name: alone
    expect:
      - { sound: shout, by: guard, count: 1 }
      - { guard: guard, at: [0, -10], within: 1.6, before: 5, sometime: true }
      - { guard: guard, distance: { to: [0, -10], min: 5 }, after: 8, before: 40, sometime: true }
      - { guard: guard, becomes: unaware, time: 46 }
  - name: a comrade at 25 m
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: comrade, archetype: pengawal-istana, at: [0, 25] }
    expect:
      - { guard: comrade, becomes: alerted, time: 1, cause: { sound: shout } }
      - { guard: [guard, comrade], becomes: unaware, time: 46 }
      - { sound: shout, count: 2 }
  - name: a comrade at 25.1 m
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: comrade, archetype: pengawal-istana, at: [0, 25.1] }
    expect: [{ guard: comrade, is: unaware, after: 0 }]
  - name: fresh evidence starts the 45 s again
    script: [{ time: 10, sound: melee, at: [0, -10] }]
    expect: [{ guard: guard, becomes: unaware, time: 55, count: 1 }]
  - name: so does a glimpse
    intruders: [{ id: hero, at: [-38, -38] }]
    script:
      - { time: 2, intruder: hero, set: { at: [0, -12] } }
      - { time: 2.5, intruder: hero, set: { at: [-38, -38] } }
    expect: [{ guard: guard, becomes: unaware, time: 47.5 }]
  - name: he shouts again the next time
    script: [{ time: 50, sound: run, at: [0, -8] }]
    expect: [{ sound: shout, by: guard, time: 50 }]
  - name: his own incident, heard of again, is not evidence
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: comrade, archetype: pengawal-istana, at: [0, 20] }
      devices: [{ id: gong, kind: gong, at: [20, 38] }]
    expect:
      - { signal: gong, after: 6 }
      - { guard: guard, becomes: unaware, time: 46 }
  - name: searchers share places out
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: comrade, archetype: pengawal-istana, at: [0, 2] }
    expect:
      - { guard: guard, distance: { to: comrade, min: 6 }, after: 10, before: 40, sometime: true }
  - name: he tries a hiding place
    level: { hidingPlaces: [{ id: cart, at: [6, -16] }] }
    intruders: [{ id: hero, at: [6, -16], hidden: true }]
    expect: [{ guard: guard, becomes: combat, before: 20 }]

name: "S12: only a straw hat sees a weapon in flight"
pack: ..
duration: 3
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
intruders: [{ id: hero, at: [8, -20], gait: crouch }]
script: [{ time: 1, intruder: hero, does: thrown-weapon, at: [8, 20] }]
cases:
  - name: he raises the alarm without seeing the thrower
    level:
      guards: [{ id: g, archetype: straw-hat, at: [0, 0] }]
    expect:
      # It enters his arc after 8.6 m, at 20 m/s.
      - { guard: g, becomes: alarm, from: patrol, time: 1.43 }
      - { alarm: true, time: 1.43 }
  - name: not one that flies behind him
    level:
      guards: [{ id: g, archetype: straw-hat, at: [0, 0], facing: 180 }]
    expect: [{ guard: g, never: curious }, { alarm: false }]
  - name: a guard and a samurai miss it
    level:
      guards:
        - { id: g, archetype: guard, at: [0, 0] }
        - { id: samurai, archetype: samurai, at: [0, 2] }
    expect: [{ guard: "*", never: curious }, { alarm: false }]
  - name: a guard hears it land
    duration: 4
    level:
      guards: [{ id: g, archetype: guard, at: [8, 23], facing: 90 }]
    expect: [{ guard: g, becomes: suspicious, time: 3, cause: { sound: thud } }, { alarm: false }]
  - name: a searching straw hat still sees it
    level:
      guards: [{ id: g, archetype: straw-hat, at: [0, 0] }]
    script:
      - { time: 1, alert: level }
      - { time: 1.9, guard: g, set: { at: [7, 0], facing: 0 } }
    expect: [{ guard: g, becomes: alarm, from: search }]

name: "S13: gunfire pulls everyone, and raises the alarm from close by"
pack: ..
duration: 3
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
cases:
  - name: a distant shot pulls straw hats and samurai too
    duration: 9
    level:
      guards:
        - { id: g, archetype: guard, at: [20, 0] }
        - { id: hat, archetype: straw-hat, at: [0, 20], facing: 270 }
        - { id: samurai, archetype: samurai, at: [-20, 0] }
    script: [{ time: 1, sound: gunshot, at: [0, 0] }]
    expect:
      - { guard: [g, hat, samurai], becomes: curious, time: 1 }
      - { guard: [g, hat, samurai], at: [0, 0], within: 2 }
      - { alarm: false }
  - name: a shot within a third of 25 m
    script: [{ time: 1, sound: gunshot, at: [-8.33, 0] }]
    expect: [{ alarm: true, time: 1, cause: { sound: gunshot } }]
  - name: a shot just further off
    script: [{ time: 1, sound: gunshot, at: [-8.34, 0] }]
    expect: [{ guard: g, becomes: curious, time: 1 }, { alarm: false }]
  - name: a blast within a third of 35 m
    script: [{ time: 1, sound: grenade, at: [-11.66, 0] }]
    expect: [{ alarm: true, time: 1 }]
  - name: a blast just further off
    script: [{ time: 1, sound: grenade, at: [-11.67, 0] }]
    expect: [{ guard: g, becomes: curious, time: 1 }, { alarm: false }]
  - name: he sees the blast
    script: [{ time: 1, sound: grenade, at: [16, 0] }]
    expect: [{ alarm: true, time: 1 }]
  - name: he sees the shooter
    intruders: [{ id: hero, at: [16, 0] }]
    script: [{ time: 0.5, sound: gunshot, at: [16, 0] }]
    expect: [{ alarm: true, time: 0.5 }]
  - name: he sees the victim
    level:
      guards:
        - { id: g, archetype: guard, at: [0, 0] }
        - { id: victim, archetype: guard, at: [15, 0] }
    intruders: [{ id: hero, at: [15, 35] }]
    script: [{ time: 1, intruder: hero, does: rifle, target: victim }]
    expect: [{ alarm: true, time: 1, cause: { thing: victim } }]
  - name: a shot takes him from a stone
    duration: 8
    script:
      - { time: 1, sound: stone, at: [0, 5] }
      - { time: 2, sound: gunshot, at: [-20, 0] }
    expect: [{ guard: g, at: [-20, 0], within: 1.1 }]
  - name: a shot takes him from a whistle
    duration: 9
    script:
      - { time: 1, sound: whistle, at: [0, 9] }
      - { time: 3, sound: gunshot, at: [-20, 0] }
    expect: [{ guard: g, at: [-20, 0], within: 1.1 }]
  - name: a shot takes him from a search
    duration: 8
    script:
      - { time: 1, alert: level }
      - { time: 2, sound: gunshot, at: [-20, 0] }
    expect: [{ guard: g, is: checking, at: [-20, 0], within: 1.1 }]

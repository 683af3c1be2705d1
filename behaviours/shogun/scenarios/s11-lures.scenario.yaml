name: "S11: what a lure does depends on who gets it"
pack: ..
duration: 25
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
cases:
  - name: a guard turns to a stone, and stays put
    script: [{ time: 1, sound: stone, at: [0, 5] }]
    expect:
      - { guard: g, becomes: suspicious, time: 1 }
      - { guard: g, facing: 90, after: 1.4, before: 5 }
      - { guard: g, at: [0, 0], within: 0, after: 0 }
      - { guard: g, is: patrol, facing: 0, after: 5.5 }
  - name: a second stone turns him again
    script:
      - { time: 1, sound: stone, at: [0, 5] }
      - { time: 3, does: throw-stone, at: [0, -5] }
    expect:
      - { guard: g, facing: 270, time: 6.9 }
      - { guard: g, becomes: patrol, time: 7 }
  - name: a whistle after a stone sets him walking
    script:
      - { time: 1, sound: stone, at: [0, 5] }
      - { time: 2, sound: whistle, at: [0, -5] }
    expect: [{ guard: g, at: [0, -5], within: 1.1, time: 7 }]
  - name: a stone does not take his eyes off an intruder
    duration: 1.4
    intruders: [{ id: hero, at: [8, 0] }]
    script: [{ time: 0.2, sound: stone, at: [-5, 0] }]
    expect: [{ guard: g, facing: 0, after: 0 }]
  - name: someone who steps into his glance is seen
    duration: 3
    intruders: [{ id: hero, at: [0, 12] }]
    script: [{ time: 2, sound: stone, at: [0, 5] }]
    expect: [{ guard: g, becomes: wary, from: glancing, cause: { intruder: hero } }]
  - name: a guard walks to a whistle
    script: [{ time: 1, sound: whistle, at: [0, 9] }]
    expect:
      - { guard: g, at: [0, 9], within: 1.1, time: 9 }
      - { guard: g, is: patrol, at: [0, 0], facing: 0 }
  - name: a guard walks to an animal-call
    script: [{ time: 1, sound: animal-call, at: [0, 9] }]
    expect:
      - { guard: g, at: [0, 9], within: 1.1, time: 9 }
      - { guard: g, is: patrol, at: [0, 0], facing: 0 }
  - name: a guard drinks sake that he sees
    script: [{ time: 1, does: place-sake, at: [8, 0] }]
    expect:
      - { guard: g, at: [8, 0], within: 1, after: 7.5, before: 13 }
      - { things: sake, count: 0 }
      - { guard: g, is: patrol, at: [0, 0] }
  - name: sake makes no sound
    script: [{ time: 1, does: place-sake, at: [-1, 0] }]
    expect: [{ guard: g, never: curious }]
  - name: no lure moves a straw hat or a samurai, and a stone gets a brief glance
    level:
      guards:
        - { id: hat, archetype: straw-hat, at: [0, 1] }
        - { id: samurai, archetype: samurai, at: [0, -1] }
    script:
      - { time: 1, sound: whistle, at: [-5, 0] }
      - { time: 2, sound: animal-call, at: [-5, 0] }
      - { time: 3, does: place-sake, at: [5, 0] }
      - { time: 4, sound: stone, at: [0, 4] }
    expect:
      - { guard: [hat, samurai], becomes: curious, time: 4, count: 1 }
      - { guard: [hat, samurai], facing: 90, time: 5 }
      - { guard: [hat, samurai], becomes: patrol, time: 5.5 }
      - { guard: hat, at: [0, 1], within: 0, after: 0 }
      - { guard: samurai, at: [0, -1], within: 0, after: 0 }
  - name: a straw hat turns and waits for a companion who is lured
    level:
      guards:
        - { id: g, archetype: guard, at: [0, 1], route: [[0, 1], [35, 1]], partner: hat }
        - { id: hat, archetype: straw-hat, at: [0, -1], route: [[0, -1], [35, -1]] }
    script: [{ time: 5, sound: whistle, at: [7, 7] }]
    expect:
      - { guard: hat, becomes: waiting, time: 5 }
      - { guard: hat, at: [7, -1], facing: 90, after: 6, before: 13 }
      - { guard: [g, hat], becomes: patrol, time: 13.6 }
  - name: he stops waiting for one who has vanished
    level:
      guards:
        - { id: g, archetype: guard, at: [-3, 0], partner: hat }
        - { id: hat, archetype: straw-hat, at: [0, 0] }
    script:
      - { time: 1, sound: whistle, at: [-12, 0] }
      - { time: 8, does: remove, target: g }
    expect: [{ guard: hat, becomes: waiting, time: 1 }, { guard: hat, becomes: wary, time: 18 }]
  - name: he waits no longer than 20 s
    level:
      guards:
        - { id: g, archetype: guard, at: [-3, 0], partner: hat }
        - { id: hat, archetype: straw-hat, at: [0, 0] }
    script:
      - { time: 1, sound: whistle, at: [-12, 0] }
      - { time: 8, sound: whistle, at: [-19, 0] }
      - { time: 13, sound: whistle, at: [-26, 0] }
    expect: [{ guard: hat, becomes: patrol, from: waiting, time: 21 }]
  - name: searchers still turn to a stone
    script:
      - { time: 1, alert: level }
      - { time: 1.1, sound: stone, at: [0, 5] }
    expect:
      - { guard: g, facing: 90, facingWithin: 10, time: 4 }
      - { guard: g, becomes: rounds, time: 5.1 }
      - { guard: g, is: alerted, after: 1.1 }

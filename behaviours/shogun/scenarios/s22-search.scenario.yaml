name: "S22: search is local, and finds only what it reaches"
pack: ..
duration: 60
level:
  bounds: [-40, -40, 40, 40]
  bodies: [{ id: corpse, at: [10, 0] }]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
cases:
  - name: a guard nearby runs over, and one far off keeps to his own ground
    duration: 150
    script: [{ time: 0, sound: gunshot, at: [8, 0] }]
    level:
      bodies: []
      guards:
        - { id: g, archetype: guard, at: [0, 0] }
        - { id: near, archetype: guard, at: [10, 22], facing: 90 }
        - { id: far, archetype: guard, at: [-30, 0], facing: 180 }
    expect:
      - { guard: near, at: [8, 0], within: 4.1, before: 8, sometime: true }
      - { guard: far, distance: { to: [-30, 0], max: 12 }, after: 0 }
      - { guard: far, distance: { to: [-30, 0], min: 3 }, after: 0, sometime: true }
      - { guard: near, becomes: rounds, from: answering, after: 20 }
      - { guard: near, distance: { to: [10, 22], max: 12 } }
  - name: a man in a bush is found when a searcher gets there
    level:
      regions: [{ rect: [15, 4, 19, 8], facts: { bush: true } }]
    intruders: [{ id: hero, at: [18.5, 7.5], gait: crouch }]
    expect:
      - { guard: g, becomes: alert, cause: { stimulus: uncovered }, after: 6 }
      - { guard: g, becomes: alert, before: 6, count: 0 }
      - { missionFailed: true }
  - name: a bush outside the search is safe
    level:
      regions: [{ rect: [28, 4, 32, 8], facts: { bush: true } }]
    intruders: [{ id: hero, at: [30, 6], gait: crouch }]
    expect: [{ guard: g, never: combat }]
  - name: a hidden body is found in its hiding place
    level:
      bodies: [{ id: corpse, at: [10, 0] }, { id: stowed, at: [16, 0], hidden: true }]
      hidingPlaces: [{ id: well, at: [16, 0] }]
    # He shouts for 1 s, runs 6 m toward the first body, and walks 9 m more.
    expect: [{ guard: g, becomes: body-found, cause: { thing: stowed }, time: 8.8 }]
  - name: two searchers take a hiding place each
    duration: 8
    level:
      hidingPlaces: [{ id: well, at: [10, 7] }, { id: stack, at: [10, -7] }]
      guards:
        - { id: g, archetype: guard, at: [0, 1] }
        - { id: other, archetype: guard, at: [0, -1] }
    expect:
      - { guard: g, at: [10, 7], within: 1.5 }
      - { guard: other, at: [10, -7], within: 1.5 }
  - name: a searcher looks into a sound, names it, and hunts there
    script: [{ time: 4, sound: whistle, at: [10, 8] }]
    expect:
      - guard: g
        inOrder:
          - { becomes: checking, time: 4, cause: { sound: whistle } }
          - { becomes: hunting, cause: { sound: whistle } }
      - { guard: g, is: alerted, after: 0.1 }
  - name: an investigation names its cause
    level: { bodies: [] }
    script: [{ time: 1, sound: animal-call, at: [0, 8] }]
    expect: [{ guard: g, becomes: investigate, cause: { sound: animal-call } }]

name: "S18: a disguise passes everyone but a samurai"
pack: ..
duration: 8
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
intruders: [{ id: hero, at: [4, 0], cover: disguise }]
cases:
  - name: it passes guards, straw hats and civilians, footsteps and all
    level:
      guards:
        - { id: g, archetype: guard, at: [0, 0] }
        - { id: hat, archetype: straw-hat, at: [0, 2] }
        - { id: c, archetype: civilian, at: [0, -2] }
    script: [{ time: 2, intruder: hero, moveTo: [-3, 1], via: [[2, 1]] }]
    expect: [{ guard: "*", is: unaware, after: 0 }]
  - name: a samurai sees through it
    level:
      guards: [{ id: samurai, archetype: samurai, at: [0, 0] }]
    expect: [{ alarm: true, time: 1.5 }]
  - name: a hostile act in view gives him away
    script: [{ time: 2, intruder: hero, does: draw-weapon }]
    expect: [{ guard: g, becomes: alert, time: 2 }]
  - name: one that nobody sees still breaks it
    intruders: [{ id: hero, at: [-10, 0] }]
    script:
      - { time: 1, intruder: hero, does: draw-weapon }
      - { time: 2, intruder: hero, set: { at: [8, 0] } }
    expect: [{ event: cover-broken, time: 1 }, { alarm: true, time: 3.5 }]
  - name: it is taken from a civilian who is down
    level:
      guards:
        - { id: g, archetype: guard, at: [0, 0] }
        - { id: maid, archetype: civilian, at: [-20, 0], facing: 180, cover: disguise }
    intruders: [{ id: hero, at: [-19, 0], cover: null }]
    script:
      - { time: 1, intruder: hero, does: take-disguise, target: maid }
      - { time: 2, intruder: hero, does: knock-out, target: maid }
      - { time: 3, intruder: hero, does: take-disguise, target: maid }
      - { time: 4, intruder: hero, set: { at: [4, 0] } }
    expect:
      - { intruder: hero, with: { covered: false }, time: 1.5 }
      - { intruder: hero, with: { covered: true }, after: 3.1 }
      - { guard: g, never: curious }

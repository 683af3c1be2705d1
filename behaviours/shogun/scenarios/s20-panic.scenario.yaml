name: "S20: a civilian's panic draws a guard, and raises nothing"
pack: ..
duration: 30
level:
  bounds: [-40, -40, 40, 40]
  exits: [{ id: road, at: [10, 38] }]
  guards:
    - { id: g, archetype: guard, at: [0, 0] }
    - { id: c, archetype: civilian, at: [10, 0] }
expect:
  - { guard: c, becomes: panic }
  - { guard: g, becomes: suspicious, cause: { guard: c } }
cases:
  - name: he finds nothing, and goes back
    intruders: [{ id: hero, at: [19, 0] }]
    script: [{ time: 1.6, intruder: hero, set: { at: [-35, -35] } }]
    expect:
      - { guard: g, at: [10, 0], within: 1.2, after: 0, sometime: true }
      - { guard: g, is: patrol }
      - { alarm: false }
  - name: he finds what the civilian saw, and raises it himself
    level:
      bodies: [{ id: corpse, at: [20, 0] }]
    expect:
      - { guard: g, becomes: body-found, from: investigate }
      - { alarm: true, after: 2, cause: { thing: corpse } }
      - { alarm: true, before: 2, count: 0 }

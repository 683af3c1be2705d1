name: "S10: a guard on his way to a lure still notices a body"
pack: ..
duration: 15
level:
  bounds: [-40, -40, 40, 40]
  bodies: [{ id: corpse, at: [22, 0] }]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
script: [{ time: 1, sound: whistle, at: [9, 0] }]
expect:
  # He sets off at 2 s, and has 4 m to walk before it is in range.
  - { guard: g, becomes: body-found, from: investigate, time: 4.86 }
  - { alarm: true, cause: { thing: corpse } }

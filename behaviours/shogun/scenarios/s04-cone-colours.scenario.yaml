name: "S4: the cone's colour, fill and icon follow the detection"
pack: ..
duration: 3
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
intruders: [{ id: hero, at: [-35, 0] }]
script: [{ time: 1, intruder: hero, set: { at: [15, 0] } }]
expect:
  - { guard: g, with: { colour: green, meter: 0 }, time: 0.9 }
  - { guard: g, with: { colour: yellow, icon: question }, meters: { detection: 0.5 }, time: 1.75 }
  - { guard: g, with: { colour: red, icon: exclamation, meter: 1 }, after: 2.5 }

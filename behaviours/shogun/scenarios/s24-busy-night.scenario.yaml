name: "S24: a night with everything going on at once, to save in the middle of"
pack: ..
duration: 60
level:
  bounds: [-40, -40, 40, 40]
  facts: { night: true }
  regions:
    - { id: drift, rect: [-40, 10, 0, 40], facts: { snow: true } }
    - { id: thicket, rect: [4, -26, 9, -22], facts: { bush: true } }
  walls: [{ rect: [-22, 18, -12, 24] }, { rect: [14, -8, 20, -2] }]
  lights: [{ id: torch, at: [28, 20], radius: 4 }]
  hidingPlaces: [{ id: well, at: [-5, -25] }]
  exits: [{ id: road, at: [38, 0] }]
  posts: [{ id: barracks, at: [-35, -35] }]
  guards:
    - { id: tracker, archetype: guard, at: [-30, 16] }
    - { id: keeper, archetype: guard, at: [20, 20] }
    - {
        id: carrier,
        archetype: samurai,
        traits: torch-carrier,
        at: [0, 30],
        route: [[0, 30], [10, 38]],
      }
    - { id: finder, archetype: straw-hat, at: [0, -10], facing: 90 }
    - { id: porter, archetype: civilian, at: [-30, -20], facing: 180 }
    - { id: victim, archetype: guard, at: [0, -19], facing: 270 }
intruders: [{ id: hero, at: [-19, 16], gait: crouch }, { id: ally, at: [-36, -20] }]
script:
  - { time: 0, intruder: hero, moveTo: [-18, 26], via: [[-10, 16], [-10, 26]], speed: 3 }
  - { time: 2, does: douse, target: torch }
  - { time: 3, intruder: ally, set: { at: [8, -25], gait: crouch } }
  - { time: 4, sound: whistle, at: [-21, 16] }
  - { time: 9.5, intruder: hero, set: { at: [38, -38] } }
  - { time: 20, intruder: ally, does: knock-out, target: victim }
  - { time: 30, sound: stone, at: [0, -14] }
expect:
  - { guard: porter, becomes: panic, time: 1.5 }
  - { event: light, with: { lit: true, by: keeper } }
  - { guard: tracker, at: [-10, 26], within: 1, after: 0, sometime: true }
  - { alarm: true, after: 30, before: 31 }
  - { guards: guard, count: { min: 4 } }

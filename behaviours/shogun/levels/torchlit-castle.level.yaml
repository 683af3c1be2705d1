name: Torchlit castle
description: >-
  Reach the lord's chamber by night. Guards see far only where a torch burns, some of the torches
  walk, and a torch that is put out draws its keeper from his post.

bounds: [0, 0, 64, 56]
start: [3, 3]
goal: [13, 51]
facts: { night: true }

regions:
  - { id: moat, rect: [0, 8, 64, 11] }
  - { id: pond, points: [[49, 44], [53, 42.5], [56, 45], [54, 48], [50, 47.5]] }

  - { id: moat-reeds, rect: [1, 1, 6, 6], facts: { bush: true } }
  - { id: postern-nettles, rect: [3, 14, 7, 17], facts: { bush: true } }
  - { id: west-hedge, rect: [20, 14, 25, 16], facts: { bush: true } }
  - { id: east-hedge, rect: [39, 14, 44, 16], facts: { bush: true } }
  - { id: bean-rows, rect: [60, 24, 63.5, 29], facts: { bush: true } }
  - { id: azaleas, rect: [58, 38, 62, 42], facts: { bush: true } }
  - { id: maples, rect: [46, 51, 52, 55], facts: { bush: true } }
  - { id: bamboo, rect: [33, 51.5, 37, 55.5], facts: { bush: true } }

walls:
  # The moat, with a sluice plank in the west and the bridge
  - { rect: [0, 8, 7, 11], blocks: { sight: false, sound: false } }
  - { rect: [9, 8, 30, 11], blocks: { sight: false, sound: false } }
  - { rect: [34, 8, 64, 11], blocks: { sight: false, sound: false } }
  # The outer wall, with the postern and the great gate
  - { rect: [0, 12.5, 7, 13.5] }
  - { rect: [9, 12.5, 30, 13.5] }
  - { rect: [34, 12.5, 64, 13.5] }
  # The stables, the armoury and the barracks
  - { rect: [2, 26, 13, 31] }
  - { rect: [17, 18, 26, 23] }
  - { rect: [45, 18, 58, 23] }
  # The inner wall, with its gate and the kitchen passage
  - { rect: [0, 33, 28, 34] }
  - { rect: [32, 33, 59, 34] }
  - { rect: [61, 33, 64, 34] }
  # The kitchen, the tea house and the pond
  - { rect: [48, 34, 56, 39] }
  - { rect: [39, 46, 44, 50] }
  - {
      points: [[49, 44], [53, 42.5], [56, 45], [54, 48], [50, 47.5]],
      solid: true,
      blocks: { sight: false, sound: false },
    }
  # The keep, with its front door and the veranda, and the screens inside
  - { points: [[18, 41], [8, 41], [8, 54], [30, 54], [30, 52.5]] }
  - { points: [[21, 41], [30, 41], [30, 50.5]] }
  - { points: [[8, 47], [17, 47], [17, 50]] }
  - { points: [[17, 52], [17, 54]] }
  - { points: [[24, 44], [24, 50]] }

lights:
  - { id: bridge-west, at: [29, 7], radius: 5 }
  - { id: bridge-east, at: [35, 7], radius: 5 }
  - { id: postern-torch, at: [10.5, 14.5], radius: 4 }
  - { id: court-brazier, at: [33, 23], radius: 6 }
  - { id: barracks-torch, at: [51, 24], radius: 5 }
  - { id: inner-gate-torch, at: [27, 32], radius: 5 }
  - { id: kitchen-torch, at: [58, 32], radius: 4 }
  - { id: garden-lantern, at: [45, 43], radius: 4, staysOut: true }
  - { id: keep-torch, at: [22, 40], radius: 5 }
  - { id: hall-lamp, at: [20, 46], radius: 4, staysOut: true }

hidingPlaces:
  - { id: hayloft, at: [14, 29] }
  - { id: spear-rack, at: [27, 20] }
  - { id: well, at: [41, 30.5] }
  - { id: sake-barrels, at: [57, 36] }
  - { id: linen-chest, at: [28.5, 43] }

exits:
  - { id: town-road, at: [32, 0.5] }
  - { id: servants-stair, at: [63, 55] }

posts:
  - id: barracks
    at: [51, 25]
    sends:
      - { archetype: guard, traits: torch-carrier, route: [[51, 28], [15, 25], [12, 16], [60, 16]] }
      - { archetype: guard, count: 2 }
  - id: keep-guardroom
    at: [10, 44]
    sends: [{ archetype: samurai }, { archetype: guard, traits: torch-carrier }]

guards:
  - { id: bridge-hat, archetype: straw-hat, at: [30.8, 11.8], facing: 270, partner: bridge-guard }
  - { id: bridge-guard, archetype: guard, at: [33.2, 11.8], facing: 270 }

  # He keeps the postern and its torch, but steps across to the stables now and then.
  - id: postern-guard
    archetype: guard
    at: [10, 20]
    facing: 260
    route: [{ at: [10, 20], pause: 14, facing: 260 }, { at: [8, 24.5], pause: 12, facing: 170 }]
  - id: bailey-torch
    archetype: guard
    traits: torch-carrier
    at: [15, 25]
    route:
      - { at: [15, 25], pause: 2 }
      - { at: [42, 26], pause: 2 }
      - [42, 17.5]
      - [28, 17]
      - [15, 17]
  - id: wall-guard
    archetype: guard
    at: [61, 16]
    facing: 180
    route:
      [
        { at: [46, 16], pause: 3, facing: 180 },
        [61, 16],
        { at: [61, 22], pause: 5, facing: 90 },
        [61, 16],
      ]
  - { id: court-hat, archetype: straw-hat, at: [33, 21], facing: 90 }
  - id: barracks-guard
    archetype: guard
    at: [46, 28]
    route: [{ at: [46, 28], pause: 6, facing: 180 }, { at: [58, 28], pause: 6, facing: 70 }]

  - { id: inner-samurai, archetype: samurai, at: [30, 33.5], facing: 270 }
  - id: garden-torch
    archetype: guard
    traits: torch-carrier
    at: [35, 41]
    route:
      - { at: [35, 41], pause: 3, facing: 180 }
      - [57, 41]
      - { at: [58, 50], pause: 3, facing: 90 }
      - [46, 50.5]
      - [46, 44.5]
      - [35, 44.5]

  - { id: keep-hat, archetype: straw-hat, at: [19.5, 39.5], facing: 300 }
  - id: hall-samurai
    archetype: samurai
    at: [20.5, 51]
    route:
      [
        { at: [20.5, 51], pause: 8, facing: 0 },
        [20.5, 44],
        { at: [12, 44], pause: 8, facing: 180 },
        [20.5, 44],
      ]

  - { id: groom, archetype: civilian, at: [4, 24.5], facing: 30, cover: disguise }
  - { id: cook, archetype: civilian, at: [44, 38], wander: 1.5 }

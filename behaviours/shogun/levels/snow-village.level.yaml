name: Snow village
description: >-
  Reach the headman's storehouse by day. The street and the bridge are watched by men whom no lure
  moves, and every step off the trodden paths leaves prints.

bounds: [0, 0, 64, 44]
start: [2, 8]
goal: [60.5, 41]
facts: { snow: true }

regions:
  - { id: stream, rect: [44, 0, 46, 44], facts: { snow: false } }
  # Trodden or swept ground takes no prints.
  - { id: street, rect: [0, 19.5, 64, 24.5], facts: { snow: false } }
  - { id: lane, rect: [29, 3, 33, 44], facts: { snow: false } }
  - { id: field-path, rect: [0, 2, 49, 5], facts: { snow: false } }
  - { id: stream-bank, rect: [46, 0, 50, 44], facts: { snow: false } }
  - { id: yard, rect: [50, 24.5, 64, 44], facts: { snow: false } }

  - { id: pines, rect: [0, 1, 4, 10], facts: { bush: true, snow: false } }
  - { id: west-hedge, rect: [13, 0.5, 17, 3.5], facts: { bush: true, snow: false } }
  - { id: east-hedge, rect: [25, 0.5, 28.5, 3.5], facts: { bush: true, snow: false } }
  - { id: reeds, rect: [39.5, 1, 43.5, 4], facts: { bush: true, snow: false } }
  - { id: willows, rect: [46.2, 11, 48.5, 15], facts: { bush: true } }
  - { id: bamboo, rect: [46.2, 31, 48.5, 36], facts: { bush: true } }
  - { id: camellias, rect: [51, 41, 54.5, 43.5], facts: { bush: true } }
  - { id: kitchen-garden, rect: [15.5, 13, 18.5, 17], facts: { bush: true } }
  - { id: shrine-grove, rect: [13, 38, 18, 43], facts: { bush: true } }

walls:
  # The charcoal burner's hut and fence, behind which the player starts
  - { rect: [4, 5.5, 7, 10] }
  - { points: [[0, 10], [4, 10]] }
  # Houses south of the street, then north of it, and the shrine
  - { rect: [8, 12, 15, 18] }
  - { rect: [19, 11, 27, 18] }
  - { rect: [35, 11, 41, 18] }
  - { rect: [7, 26, 14, 33] }
  - { rect: [18, 26, 27, 32] }
  - { rect: [35, 26, 41, 33] }
  - { rect: [20, 37, 25, 42] }
  # The stream, with a ford in the south and the bridge on the street
  - { rect: [44, 0, 46, 2], blocks: { sight: false, sound: false } }
  - { rect: [44, 5, 46, 20], blocks: { sight: false, sound: false } }
  - { rect: [44, 24, 46, 44], blocks: { sight: false, sound: false } }
  # The mill and the guardhouse
  - { rect: [50, 11, 55, 17] }
  - { rect: [58, 2, 64, 9] }
  # The headman's fence, with a gate in front and a broken panel at the back, and his house
  - { points: [[55, 27], [50, 27], [50, 40]] }
  - { points: [[50, 42], [50, 44]] }
  - { points: [[58, 27], [64, 27]] }
  - { rect: [54, 31, 61, 36] }
  # The storehouse
  - { points: [[58, 40], [58, 39], [63, 39], [63, 43], [58, 43], [58, 41.8]] }

hidingPlaces:
  - { id: woodpile, at: [28, 12] }
  - { id: well, at: [34, 36] }
  - { id: straw-stack, at: [37, 9] }
  - { id: rice-bales, at: [56, 12] }

exits:
  - { id: west-road, at: [0.5, 22] }
  - { id: hill-road, at: [31, 43.5] }
  - { id: east-road, at: [63.5, 22] }

posts:
  - id: guardhouse
    at: [61, 10.5]
    sends:
      - { archetype: guard, count: 2, route: [[57, 19], [48, 22], [31, 22], [31, 4], [48, 3.5]] }
      - { archetype: guard }

guards:
  # They walk the street together. Lure the guard, and the straw hat waits for him.
  - id: street-guard
    archetype: guard
    at: [6, 21]
    partner: street-hat
    route: [{ at: [6, 21], pause: 3, facing: 180 }, { at: [39, 21], pause: 3, facing: 0 }]
  - id: street-hat
    archetype: straw-hat
    at: [6, 23]
    route: [{ at: [6, 23], pause: 3, facing: 180 }, { at: [39, 23], pause: 3, facing: 0 }]

  - id: field-guard
    archetype: guard
    at: [34, 7]
    facing: 180
    route: [{ at: [34, 7], pause: 3, facing: 270 }, { at: [9, 7], pause: 3, facing: 60 }]
  - id: shrine-guard
    archetype: guard
    at: [31, 28]
    facing: 90
    route: [[31, 28], [31, 35], { at: [10, 35], pause: 4, facing: 90 }, [31, 35]]

  # He leaves the ford only to warm his hands at the guardhouse door.
  - id: ford-guard
    archetype: guard
    at: [49, 4]
    facing: 180
    route: [{ at: [49, 4], pause: 12, facing: 180 }, { at: [56.5, 5], pause: 10, facing: 90 }]
  - { id: bridge-hat, archetype: straw-hat, at: [45, 22], facing: 180 }
  - id: mill-guard
    archetype: guard
    at: [61, 21]
    facing: 180
    route:
      - { at: [61, 21], pause: 4, facing: 0 }
      - { at: [50, 21], pause: 2, facing: 180 }
      - [57, 19]
      - { at: [57, 13], pause: 4, facing: 270 }

  - { id: gate-samurai, archetype: samurai, at: [56.5, 26], facing: 290 }
  - id: yard-guard
    archetype: guard
    at: [52, 29]
    facing: 90
    route:
      - { at: [52, 29], pause: 3, facing: 0 }
      - [52, 37.5]
      - { at: [62.5, 37.5], pause: 2, facing: 270 }
      - [62.5, 29]

  - { id: woodcutter, archetype: civilian, at: [25, 9.5], facing: 30, cover: disguise }
  - { id: pilgrim, archetype: civilian, at: [29, 40], wander: 1.5 }
  - { id: pedlar, archetype: civilian, at: [16, 26.5], facing: 270 }

name: The palace forecourt
description: >-
  A first look at the palace guard. Get from the lane to the seal room at the back of the audience
  hall. The gate is watched, but the gardeners have left their postern open.
bounds: [0, 0, 56, 44]
start: [8, 4.5]
goal: [28, 40]

zones:
  - { id: palace, rect: [0, 0, 56, 44], facts: { district: citadel-outer } }

regions:
  - { id: lotus-pond, rect: [7, 27, 13, 33], facts: { water: true, deep: true } }
  - { id: west-arcade, rect: [0, 24, 5, 44], facts: { dark: true } }
  - { id: seal-room, rect: [22, 37, 34, 44], facts: { dark: true } }

walls:
  # The outer wall, with the postern in the west and the gate in the middle.
  - { rect: [0, 7, 7, 8] }
  - { rect: [9, 7, 25, 8] }
  - { rect: [31, 7, 56, 8] }
  # Stalls along the lane.
  - { rect: [13, 1, 16, 3] }
  - { rect: [42, 1, 46, 3] }
  # The garden's hedges.
  - { rect: [4, 13, 12, 14] }
  - { rect: [8, 19, 15, 20] }
  - { rect: [14, 11, 15, 19] }
  # Two waiting pavilions, either side of the way to the hall.
  - { rect: [20, 14, 24, 19] }
  - { rect: [32, 14, 36, 19] }
  # The guardhouse and the stables.
  - { points: [[46, 14], [46, 10], [54, 10], [54, 20], [46, 20], [46, 17]] }
  - { rect: [47, 29, 54, 41] }
  # The arcade's piers.
  - { rect: [5, 26, 6, 28] }
  - { rect: [5, 31, 6, 33] }
  - { rect: [5, 36, 6, 38] }
  # The audience hall, with its front door and one in each side.
  - { points: [[26, 26], [16, 26], [16, 32]] }
  - { points: [[30, 26], [40, 26], [40, 32]] }
  - { points: [[16, 34.5], [16, 44]] }
  - { points: [[40, 34.5], [40, 44]] }
  - { rect: [21, 29, 22, 30] }
  - { rect: [34, 29, 35, 30] }
  - { rect: [21, 33, 22, 34] }
  - { rect: [34, 33, 35, 34] }
  # The seal room, behind the throne's screen.
  - { points: [[22, 41], [22, 37], [34, 37], [34, 41]] }

devices:
  - { id: gate-gong, kind: gong, at: [23, 6] }

posts:
  - { id: guardhouse, at: [51, 15.5] }

hidingPlaces:
  - { id: hedge-corner, at: [13, 18], quality: 0.8 }
  - { id: arcade-end, at: [1.5, 42], quality: 0.9 }
  - { id: behind-stables, at: [55, 35], quality: 0.7 }

guards:
  - { id: gate, archetype: pengawal-istana, at: [29, 5], facing: 180 }
  - id: garden
    archetype: pengawal-istana
    at: [17, 16]
    facing: 90
    route:
      - { at: [17, 16], pause: 3, facing: 270 }
      - [17, 22]
      - { at: [3, 22], pause: 4, facing: 90 }
      - { at: [3, 16.5], pause: 2, facing: 0 }
      - [3, 22]
      - [17, 22]
  - id: court
    archetype: pengawal-istana
    at: [39, 22.5]
    facing: 180
    route:
      - { at: [39, 22.5], pause: 2, facing: 180 }
      - [28, 22.5]
      - { at: [26, 12], pause: 4, facing: 270 }
      - { at: [42, 11], pause: 2, facing: 45 }
  - id: hall
    archetype: pengawal-istana
    at: [28, 28]
    facing: 270
    route:
      - { at: [28, 28], pause: 6, facing: 270 }
      - { at: [37.5, 33], pause: 4, facing: 0 }
      - [28, 35]
      - { at: [18.5, 33], pause: 4, facing: 180 }
  - id: stables
    archetype: pengawal-istana
    at: [43.5, 41]
    facing: 270
    route:
      - { at: [43.5, 41], pause: 3, facing: 270 }
      - [43.5, 25]
      - { at: [53, 25], pause: 3, facing: 180 }
      - [43.5, 25]

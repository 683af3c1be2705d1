name: A Shahbandar's compound in Gedung
description: >-
  Find the second set of accounts in the strongroom. Every step echoes in the stone warehouses, and
  the head of guard makes his round. Set `corruption` to see the garrison grow, or walk out.
bounds: [0, 0, 72, 60]
start: [3, 3]
goal: [61, 53]
facts: { district: gedung, tradeHours: true }

zones:
  - { id: compound, rect: [0, 0, 72, 60] }

regions:
  - { id: weighing-floor, rect: [30, 20, 42, 30], facts: { idleOk: true } }
  - { id: spice-hall, rect: [12, 18, 26, 44], facts: &vault { confined: true, dark: true } }
  - { id: tin-store, rect: [48, 18, 64, 34], facts: *vault }
  - { id: counting-house, rect: [44, 42, 66, 56], facts: { confined: true, sensitive: true } }
  - { id: strongroom, rect: [57, 49, 66, 56], facts: { dark: true } }
  - { id: drain-lane, rect: [0, 10, 6, 60], facts: { dark: true } }

walls:
  # The compound wall is low enough to cross from the lean-to's roof.
  - { points: [[33, 10], [6, 10], [6, 58], [70, 58], [70, 10], [39, 10]], height: 3 }
  - { rect: [14, 3, 18, 5], height: 2 } # a bullock cart
  - { rect: [3.5, 47, 18, 51], height: 3 } # the lean-to
  # The spice hall, with doors to the yard and to the north.
  - { points: [[26, 28], [26, 18], [12, 18], [12, 44], [21, 44]] }
  - { points: [[26, 31], [26, 44], [23.5, 44]] }
  - { rect: [15.5, 22, 22.5, 25] }
  - { rect: [15.5, 29, 22.5, 31.5] }
  - { rect: [15.5, 36, 22.5, 39] }
  # The tin store.
  - { points: [[48, 24.5], [48, 18], [64, 18], [64, 34], [60, 34]] }
  - { points: [[48, 27.5], [48, 34], [57.5, 34]] }
  - { rect: [53, 22, 60, 24] }
  - { rect: [53, 28, 60, 30] }
  # The great scales, and bales waiting their turn.
  - { rect: [35, 24, 37, 26] }
  - { rect: [29, 36, 33, 39] }
  - { rect: [28, 50, 32, 53] }
  - { rect: [36, 51, 39, 55] }
  # The counting house: a front door, a side door, and the strongroom at the back.
  - { points: [[50, 42], [44, 42], [44, 51.5]] }
  - { points: [[52.5, 42], [66, 42], [66, 56], [44, 56], [44, 53.5]] }
  - { points: [[57, 56], [57, 49], [62, 49]] }
  - { points: [[64, 49], [66, 49]] }
  - { rect: [48, 48, 53, 50] }

floors:
  - { id: lean-to-roof, rect: [3.5, 47, 18, 51], height: 3 }

stairs:
  - { id: stacked-crates, from: [4.6, 41, 0], to: [4.6, 47, 3] }
  - { id: roofers-ladder, from: [23, 49, 0], to: [18, 49, 3] }

doors:
  - { id: main-gate, points: [[33, 10], [39, 10]], open: true, height: 3 }
  - { id: tin-store-back, points: [[57.5, 34], [60, 34]] }
  - { id: strongroom-door, points: [[62, 49], [64, 49]], open: true }

lights:
  - { id: spice-lamp, at: [24, 33.5], radius: 4 }
  - { id: tin-lamp, at: [51, 26], radius: 4 }

devices:
  - { id: yard-bell, kind: bell, at: [41, 33] }

posts:
  - { id: quarters, at: [67.5, 13], sends: { archetype: pengawal-gedung, count: 2 } }

exits:
  - { id: street, at: [71, 4] }

hidingPlaces:
  - { id: clove-sacks, at: [13.5, 42.5], quality: 0.9 }
  - { id: behind-ingots, at: [62.5, 19.5], quality: 0.8 }
  - { id: among-bales, at: [34, 54], quality: 0.8 }

guards:
  - id: head-of-guard
    archetype: ketua-pengawal
    at: [36, 17]
    facing: 270
    route:
      - { at: [36, 17], pause: 2, facing: 270 }
      - { at: [29, 26], pause: 2, facing: 180 }
      - [30.5, 32]
      - { at: [27, 46], pause: 4, facing: 170 }
      - { at: [47, 38], pause: 2, facing: 0 }
      - { at: [45, 22], pause: 2, facing: 180 }
  - { id: gate, archetype: pengawal-gedung, traits: sentry, at: [34, 8.8], facing: 240 }
  - { id: spice-door, archetype: pengawal-gedung, at: [27.2, 32], facing: 340 }
  - { id: tin-door, archetype: pengawal-gedung, at: [46.8, 28.5], facing: 190 }
  - { id: counting-door, archetype: pengawal-gedung, traits: sentry, at: [53.5, 40.8], facing: 200 }
  - id: spice-round
    archetype: pengawal-gedung
    at: [24.2, 27]
    facing: 270
    route:
      - { at: [24.2, 27], pause: 4, facing: 180 }
      - [24.2, 20]
      - { at: [13.8, 20], pause: 4, facing: 90 }
      - { at: [13.8, 41], pause: 4, facing: 0 }
      - [24.2, 41]
    routes: # a frightened house keeps its men near the doors
      - when: { corruption: [compromised, hostile] }
        route:
          - { at: [24.2, 27], pause: 4, facing: 180 }
          - { at: [24.2, 42], pause: 4, facing: 90 }
  - id: clerks-guard
    archetype: pengawal-gedung
    at: [51, 45]
    route:
      - { at: [51, 45], pause: 10, facing: 270 }
      - { at: [63, 45.5], pause: 4, facing: 90 }
      - [55, 46]
      - { at: [55, 53], pause: 3, facing: 180 }
      - [46, 52.5]
      - [46, 45]

  # Hired once the master is compromised.
  - id: second-gate
    archetype: pengawal-gedung
    traits: heavy
    when: &worried { corruption: [compromised, hostile] }
    at: [38, 8.8]
    facing: 300
  - id: north-round
    archetype: pengawal-gedung
    traits: heavy
    when: *worried
    at: [41, 47]
    route:
      - { at: [41, 47], pause: 5, facing: 90 }
      - { at: [25, 47], pause: 5, facing: 150 }

  # And once he is hostile.
  - id: strongroom-guard
    archetype: pengawal-gedung
    traits: armoured
    when: &hostile { corruption: hostile }
    at: [65, 47.8]
    facing: 190
  - id: wall-round
    archetype: pengawal-gedung
    traits: armoured
    when: *hostile
    at: [9, 14]
    route:
      - { at: [9, 14], pause: 3, facing: 0 }
      - { at: [9, 44], pause: 3, facing: 90 }
  - id: yard-round
    archetype: pengawal-gedung
    traits: armoured
    when: *hostile
    at: [43, 14]
    route: [[43, 14], [43, 36], [35, 33], [31, 15]]

  # A foreign detail takes over a dark house.
  - id: foreign-gate
    archetype: pengawal-gedung
    traits: foreign
    when: &dark { corruption: dark }
    at: [36, 12]
    facing: 270
  - id: foreign-round
    archetype: pengawal-gedung
    traits: foreign
    when: *dark
    at: [41, 40]
    route:
      - { at: [41, 40], pause: 6, facing: 0 }
      - { at: [41.5, 52.5], pause: 6, facing: 180 }

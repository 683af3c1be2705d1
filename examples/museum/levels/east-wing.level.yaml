name: East wing
description: Reach the vault. The fountain breaks a trail of scent, and no radio works inside.

bounds: [0, 0, 40, 24]
start: [2, 2]
goal: [37, 21]

regions:
  - { id: fountain, rect: [17, 0, 23, 9], facts: { wet: true } }
  - { id: vault, rect: [30, 14, 40, 24], facts: { shielded: true } }

walls:
  - { points: [[0, 6], [7, 6], [7, 3]] } # the cloakroom
  - { points: [[0, 12], [10, 12]] }
  - { points: [[13, 12], [25, 12], [25, 24]] }
  - { points: [[30, 24], [30, 14], [36, 14]] } # the vault
  - { points: [[38, 14], [40, 14]] }
  - { rect: [12, 4, 14, 6] } # plinths
  - { rect: [28, 4, 30, 6] }
  - { rect: [10, 17, 16, 19] }

guards:
  - { id: hall-camera, archetype: camera, at: [16, 11.5], facing: 270 }
  - { id: vault-camera, archetype: camera, at: [34, 13.5], facing: 290 }
  - id: dog
    archetype: dog
    at: [4, 21]
    route:
      [{ at: [4, 21], pause: 15 }, [21, 21], [11.5, 14], [10, 8], [4, 9], [11.5, 11], [11.5, 14]]
  - id: watchman
    archetype: watchman
    at: [27, 20]
    facing: 270
    route:
      [
        { at: [27, 20], pause: 12, facing: 90 },
        [27, 10],
        [37, 10],
        { at: [37, 17], pause: 3 },
        [37, 10],
        [27, 10],
      ]

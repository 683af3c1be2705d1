name: The dog
pack: ..
duration: 30
level:
  bounds: [-30, -30, 30, 30]
  walls: [{ rect: [2, -8, 10, 8] }]
  guards:
    - { id: dog, archetype: dog, at: [-25, 0], route: [[-25, 0], { at: [-1, 0], pause: 60 }] }
    - { id: watchman, archetype: watchman, at: [-10, 25], facing: 180 }
intruders: [{ id: thief, at: [0, 0], gait: crouch }]
script:
  - { time: 0, intruder: thief, moveTo: [12, 5], via: [[0, 10], [12, 10]], speed: 3 }
  - { time: 9.5, intruder: thief, set: { hidden: true } }
cases:
  - name: follows a scent round a building to a hidden thief, and barks for the watchman
    expect:
      - inOrder:
          - { guard: dog, becomes: tracking, cause: { sense: smell } }
          - { guard: dog, becomes: baying }
          - { sound: bark, by: dog }
          - { guard: watchman, becomes: checking, cause: { sound: bark } }
      - { guard: dog, at: [0, 10], within: 1, after: 0, sometime: true }
  - name: loses the scent on a wet floor
    level:
      regions: [{ rect: [-2, 6, 8, 12], facts: { wet: true } }]
    expect: [{ guard: dog, becomes: prowling, from: tracking }, { guard: dog, never: baying }]
  - name: smells a man at his back, and casts about when he is gone
    intruders: [{ id: lookout, at: [-27, 0] }]
    script: [{ time: 1, removeIntruder: lookout }]
    expect:
      - { guard: dog, becomes: baying, from: prowling, time: 0 }
      - { guard: dog, becomes: tracking, from: baying, time: 1 }

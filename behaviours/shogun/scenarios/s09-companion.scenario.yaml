name: "S9: a guard who misses his companion searches his own ground"
pack: ..
duration: 60
level:
  bounds: [-40, -40, 40, 40]
  guards:
    - { id: g, archetype: guard, at: [0, 0], partner: mate }
    - { id: mate, archetype: guard, at: [-30, 0], facing: 180 }
script: [{ time: 1, does: remove, target: mate }]
cases:
  - name: round his post
    expect:
      - { guard: g, becomes: suspicious, time: 11, cause: { guard: mate } }
      - { guard: g, distance: { to: [0, 0], min: 2 }, after: 11, sometime: true }
      - { guard: g, distance: { to: [0, 0], max: 8 }, after: 0 }
      - { guard: g, is: patrol, at: [0, 0] }
      - { alarm: false }
  - name: back along his route
    level:
      guards:
        - { id: g, archetype: guard, at: [0, 0], route: [[0, 0], [35, 0]], partner: mate }
        - { id: mate, archetype: guard, at: [0, 2], route: [[0, 2], [35, 2]] }
    expect:
      - { guard: g, at: [1.4, 2], within: 1.2, after: 11, before: 25, sometime: true }
      - { guard: g, is: patrol }
  - name: while he looks at a stone
    script: [{ time: 10, sound: stone, at: [0, 4] }]
    expect: [{ guard: g, becomes: wary, time: 11, cause: { guard: mate } }]
  - name: while he walks to a whistle
    script: [{ time: 9, sound: whistle, at: [10, 0] }]
    expect: [{ guard: g, distance: { to: [0, 0], max: 8 }, after: 0 }]
  - name: during a search
    script: [{ time: 2, alert: level }]
    expect: [{ guard: g, becomes: checking, time: 11, cause: { guard: mate } }]

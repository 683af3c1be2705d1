name: The camera
pack: ..
duration: 12
level:
  bounds: [-30, -30, 30, 30]
  guards:
    - { id: camera, archetype: camera, at: [0, 0] }
    - { id: watchman, archetype: watchman, at: [-20, 20], facing: 180 }
cases:
  - name: sweeps 45° each way at 15° a second
    expect:
      - { guard: camera, facing: 45, time: 3.5 }
      - { guard: camera, facing: 315, time: 10.5 }
  - name: comes round to a thief, holds on him, and pages the watchman
    intruders: [{ id: thief, at: [5, 5] }]
    expect:
      # The edge of its 40° cone has 25° to go.
      - { guard: camera, becomes: tracking, time: 1.67 }
      - { guard: camera, facing: 45, after: 3 }
      - { guard: watchman, becomes: checking, time: 2.67, cause: { guard: camera } }
  - name: sweeps on when he ducks away in time
    intruders: [{ id: thief, at: [5, 0] }]
    script: [{ time: 0.5, intruder: thief, set: { at: [-9, -9] } }]
    expect:
      - { guard: camera, becomes: sweeping, time: 0.5 }
      - { guard: watchman, never: curious }
  - name: cannot reach the watchman until he leaves the vault
    level:
      regions: [{ rect: [-30, 10, -10, 30], facts: { shielded: true } }]
    intruders: [{ id: thief, at: [5, 0] }]
    script: [{ time: 4.5, guard: watchman, set: { at: [-20, 0] } }]
    expect: [{ guard: watchman, becomes: checking, after: 4.5, before: 5.6, count: 1 }]
  - name: can be broken
    intruders: [{ id: thief, at: [5, 5] }]
    script: [{ time: 1, intruder: thief, does: kill, target: camera }]
    expect: [{ guard: camera, is: down }, { guard: watchman, never: curious }]

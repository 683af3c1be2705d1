name: "S5: a sound reaches everyone in its radius, and nobody else"
pack: ..
duration: 2
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
cases:
  - name: a careless whistle pulls too many
    duration: 8
    level:
      guards:
        - { id: wanted, archetype: guard, at: [4, 0] }
        - { id: unwanted, archetype: guard, at: [0, 10], facing: 90 }
        - { id: out-of-earshot, archetype: guard, at: [-10.1, 0], facing: 180 }
    script: [{ time: 0.5, sound: whistle, at: [0, 0] }]
    expect:
      - { guard: [wanted, unwanted], becomes: investigate }
      - { guard: out-of-earshot, never: curious }
  - name: walk carries 3 m
    script:
      - { time: 0.5, sound: walk, at: [-3.1, 0] }
      - { time: 1, sound: walk, at: [-3, 0] }
    expect: [{ guard: g, becomes: curious, time: 1, count: 1 }]
  - name: run carries 8 m
    script:
      - { time: 0.5, sound: run, at: [-8.1, 0] }
      - { time: 1, sound: run, at: [-8, 0] }
    expect: [{ guard: g, becomes: curious, time: 1, count: 1 }]
  - name: body-drag carries 4 m
    script:
      - { time: 0.5, sound: body-drag, at: [-4.1, 0] }
      - { time: 1, sound: body-drag, at: [-4, 0] }
    expect: [{ guard: g, becomes: curious, time: 1, count: 1 }]
  - name: stone carries 6 m
    script:
      - { time: 0.5, sound: stone, at: [-6.1, 0] }
      - { time: 1, sound: stone, at: [-6, 0] }
    expect: [{ guard: g, becomes: curious, time: 1, count: 1 }]
  - name: whistle carries 10 m
    script:
      - { time: 0.5, sound: whistle, at: [-10.1, 0] }
      - { time: 1, sound: whistle, at: [-10, 0] }
    expect: [{ guard: g, becomes: curious, time: 1, count: 1 }]
  - name: animal-call carries 10 m
    script:
      - { time: 0.5, sound: animal-call, at: [-10.1, 0] }
      - { time: 1, sound: animal-call, at: [-10, 0] }
    expect: [{ guard: g, becomes: curious, time: 1, count: 1 }]
  - name: melee carries 8 m
    script:
      - { time: 0.5, sound: melee, at: [-8.1, 0] }
      - { time: 1, sound: melee, at: [-8, 0] }
    expect: [{ guard: g, becomes: curious, time: 1, count: 1 }]
  - name: gunshot carries 25 m
    script:
      - { time: 0.5, sound: gunshot, at: [-25.1, 0] }
      - { time: 1, sound: gunshot, at: [-25, 0] }
    expect: [{ guard: g, becomes: curious, time: 1, count: 1 }]
  - name: grenade carries 35 m
    script:
      - { time: 0.5, sound: grenade, at: [-35.1, 0] }
      - { time: 1, sound: grenade, at: [-35, 0] }
    expect: [{ guard: g, becomes: curious, time: 1, count: 1 }]
  - name: a crouching man is silent
    intruders: [{ id: hero, at: [-1, -1], gait: crouch }]
    script: [{ time: 0, intruder: hero, moveTo: [-1, 1] }]
    expect: [{ guard: g, never: curious }]
  - name: a walking man is not
    intruders: [{ id: hero, at: [-2, -1] }]
    script: [{ time: 0, intruder: hero, moveTo: [-2, 1] }]
    expect: [{ guard: g, becomes: curious, time: 0, cause: { sound: walk } }]

name: "S6: in the dark the far band sees only what is lit"
pack: ..
duration: 2
level:
  bounds: [-40, -40, 40, 40]
  facts: { night: true }
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
intruders: [{ id: hero, at: [14, 0] }]
cases:
  - name: by night
    expect: [{ guard: g, never: curious }]
  - name: the near band is as keen as by day
    intruders: [{ id: hero, at: [10, 0] }]
    expect: [{ alarm: true, time: 1.5 }]
  - name: in shade by day
    level:
      facts: {}
      regions: [{ rect: [12, -2, 16, 2], facts: { dark: true } }]
    expect: [{ guard: g, never: curious }]
  - name: a light gives him away
    level:
      lights: [{ id: torch, at: [14, 3], radius: 4 }]
    expect: [{ alarm: true, time: 1.5 }]
  - name: unless he crouches
    level:
      lights: [{ id: torch, at: [14, 3], radius: 4 }]
    intruders: [{ id: hero, gait: crouch }]
    expect: [{ guard: g, never: curious }]
  - name: a carrier's light moves with him
    duration: 6
    level:
      guards:
        - { id: g, archetype: guard, at: [0, 0] }
        - {
            id: carrier,
            archetype: guard,
            traits: torch-carrier,
            at: [18, 0],
            route: [[18, 0], [38, 0]],
          }
    intruders: [{ id: hero, at: [-35, 0] }]
    expect:
      - { facts: { lit: true }, at: [14, 0], time: 0.1 }
      - { facts: { lit: false }, at: [14, 0] }
      - { facts: { lit: true }, at: [30, 0] }
  - name: it shows an intruder to another guard
    level:
      guards:
        - { id: g, archetype: guard, at: [0, 0] }
        - { id: carrier, archetype: samurai, traits: torch-carrier, at: [18, 0] }
    expect: [{ guard: g, becomes: alert, time: 1.5 }]
  - name: it drops where he falls, and does not go with his body
    duration: 12
    level:
      guards: [{ id: carrier, archetype: guard, traits: torch-carrier, at: [15, 0] }]
    script:
      - { time: 1, intruder: hero, does: kill, target: carrier }
      - { time: 2, intruder: hero, does: carry-body, target: carrier }
      - { time: 2, intruder: hero, moveTo: [2, 0] }
    expect:
      - { facts: { lit: true }, at: [15, 0] }
      - { facts: { lit: false }, at: [2, 0] }

name: "S7: a guard relights a torch and returns"
pack: ..
duration: 25
level:
  bounds: [-40, -40, 40, 40]
  facts: { night: true }
  lights: [{ id: torch, at: [8, 0], radius: 4 }]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
script: [{ time: 1, does: douse, target: torch }]
expect: [{ alarm: false }]
cases:
  - name: one that he can see
    expect:
      - { guard: g, becomes: suspicious, time: 1 }
      - { guard: g, at: [8, 0], within: 1.1, after: 1, sometime: true }
      - { event: light, with: { light: torch, lit: true, by: g }, time: 9, tolerance: 0.3 }
      - { guard: g, is: patrol, at: [0, 0], facing: 0 }
  - name: not one behind him
    level:
      lights: [{ id: torch, at: [-8, 0], radius: 4 }]
    expect: [{ guard: g, never: curious }, { light: torch, lit: false }]
  - name: not one that the level says stays out
    level:
      lights: [{ id: torch, at: [8, 0], radius: 4, staysOut: true }]
    expect: [{ guard: g, at: [0, 0], after: 0 }, { light: torch, lit: false }]
  - name: of two guards, only one goes
    level:
      guards:
        - { id: g, archetype: guard, at: [0, 0] }
        - { id: other, archetype: guard, at: [0, 3] }
    expect: [{ guard: other, at: [0, 3], after: 0 }, { light: torch, lit: true }]
  - name: a stone only puts it off
    script: [{ time: 4, sound: stone, at: [3, 4] }]
    expect:
      - { light: torch, lit: false, time: 11 }
      - { light: torch, lit: true }
      - { guard: g, at: [0, 0] }

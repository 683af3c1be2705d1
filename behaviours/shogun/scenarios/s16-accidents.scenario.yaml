name: "S16: an accident and its body raise nothing"
pack: ..
duration: 30
level:
  bounds: [-40, -40, 40, 40]
  guards:
    - { id: g, archetype: guard, at: [0, 0] }
    - { id: victim, archetype: samurai, at: [8, 0] }
script: [{ time: 1, does: accident, target: victim }]
expect: [{ guard: victim, becomes: dead, time: 1 }, { alarm: false }]
cases:
  - name: a guard who sees it goes to look, once
    expect:
      - { guard: g, becomes: investigate, count: 1 }
      - { guard: g, never: alerted }
      - { guard: g, is: patrol, at: [0, 0] }
  - name: nor does the victim's own companion raise it
    duration: 60
    level:
      guards:
        - { id: g, archetype: straw-hat, at: [0, 0], facing: 180, partner: victim }
        - { id: victim, archetype: guard, at: [3, 0] }
    expect: [{ guard: g, becomes: curious }, { guard: g, never: alerted }]
  - name: a civilian still takes fright
    level:
      guards:
        - { id: c, archetype: civilian, at: [0, 0] }
        - { id: victim, archetype: guard, at: [8, 0] }
    expect: [{ guard: c, becomes: panic, time: 1 }]

name: M32 An informant has tells, and can be drawn off or knocked out
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  facts: { sensitive: true }
  guards:
    - { id: informant, archetype: mata-mata-perisik, at: [0, 0] }
    - { id: guard, archetype: pengawal-istana, at: [30, 0] }
duration: 30
intruders: [{ id: hero, at: [-38, -38] }]
expect: [{ guard: guard, is: unaware, after: 0 }]
cases:
  - name: his tells are there to read
    level:
      guards:
        - {
            id: informant,
            archetype: mata-mata-perisik,
            at: [0, 0],
            traits: at-crossing,
            route: [{ at: [0, 0], pause: 20 }, [5, 0]],
          }
        - { id: guard, archetype: pengawal-istana, at: [30, 0] }
    expect:
      - { guard: informant, with: { labels: [civilian, tell-stillness, tell-crossing] } }
      - { event: animation, with: { guard: informant, name: stand-still } }
  - name: a distraction at 12 m
    duration: 45
    script: [{ time: 1, intruder: hero, does: distraction, at: [0, 12] }]
    expect:
      - { guard: informant, becomes: drawn-off, time: 1 }
      - { guard: informant, at: [0, 12], within: 1.6, time: 20 }
      - { guard: informant, at: [0, 0] }
  - name: one at 12.1 m
    script: [{ time: 1, intruder: hero, does: distraction, at: [0, 12.1] }]
    expect: [{ guard: informant, at: [0, 0], after: 0 }]
  - name: drawn off, he misses a visitor
    script:
      - { time: 1, intruder: hero, does: distraction, at: [0, 12] }
      - { time: 10, intruder: hero, set: { at: [0, -6] } }
      - { time: 26, intruder: hero, set: { at: [-38, -38] } }
  - name: knocked out, he knows nobody
    intruders: [{ id: hero, at: [-6, 0] }]
    script: [{ time: 1, intruder: hero, does: knock-out, target: informant }]
    expect: [{ guard: informant, becomes: unconscious, time: 1 }]

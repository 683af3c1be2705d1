name: An informant who is drawn off still knows a face, and one who fled comes back
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  facts: { sensitive: true }
  guards:
    - { id: informant, archetype: mata-mata-perisik, at: [0, 0] }
    - { id: guard, archetype: pengawal-istana, at: [30, 0] }
duration: 85
intruders: [{ id: hero, at: [0, 8] }]
script:
  - { time: 1, intruder: hero, does: distraction, at: [0, 4] }
  - { time: 9, intruder: hero, does: frighten, target: informant }
  - { time: 9.1, removeIntruder: hero }
expect:
  - { guard: informant, is: drawn-off, time: 8 }
  - { guard: guard, becomes: alerted, time: 8 }
  - { event: transition, with: { from: fleeing, to: unaware }, time: 54 }
  - { guard: informant, at: [0, 0] }

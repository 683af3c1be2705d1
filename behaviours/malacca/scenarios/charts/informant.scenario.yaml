# One scene a second, with a reset after each. Every archetype named plays them all.
name: An informant runs from trouble like any bystander
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: []
duration: 5
script:
  - { time: 1, guard: guard, send: attacked, at: [9, 0] }
  - { time: 1.3, guard: guard, send: reset }
  - { time: 2, guard: guard, send: panic, at: [9, 0] }
  - { time: 2.3, guard: guard, send: reset }
  - { time: 2.6, guard: guard, send: distracted, at: [9, 0] }
  - { time: 3, guard: guard, send: attacked, at: [9, 0] }
  - { time: 3.3, guard: guard, send: reset }
  - { time: 3.6, guard: guard, send: distracted, at: [9, 0] }
  - { time: 4, guard: guard, send: panic, at: [9, 0] }
  - { time: 4.3, guard: guard, send: reset }
expect:
  - { guard: guard, becomes: fleeing, time: 1, from: unaware }
  - { guard: guard, becomes: fleeing, time: 2, from: unaware }
  - { guard: guard, becomes: fleeing, time: 3, from: drawn-off }
  - { guard: guard, becomes: fleeing, time: 4, from: drawn-off }
cases:
  - name: mata-mata-perisik
    script: [{ time: 0, addGuard: { id: guard, archetype: mata-mata-perisik, at: [0, 0] } }]

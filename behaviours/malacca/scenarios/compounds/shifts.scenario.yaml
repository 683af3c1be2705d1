name: M29 Palace guards change route when the shift does
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  shifts:
    - { id: day, lasts: 20 }
    - { id: evening, lasts: 20 }
  guards:
    - id: guard
      archetype: pengawal-istana
      at: [0, 0]
      route: [[0, 0], [10, 0]]
      routes: [{ when: { shift: evening }, route: [[0, 10], [0, 0]] }] # until the day comes round
duration: 60
expect:
  - { guard: guard, distance: { to: [5, 0], max: 5.1 }, before: 20 }
  - { guard: guard, at: [0, 10], after: 20, before: 40, sometime: true }
  - { guard: guard, at: [10, 0], after: 40, sometime: true }

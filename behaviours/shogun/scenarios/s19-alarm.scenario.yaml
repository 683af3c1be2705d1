name: "S19: the alarm covers the mission and never ends"
pack: ..
duration: 300
level:
  bounds: [-40, -40, 40, 40]
  zones:
    - { id: west, rect: [-40, -40, 0, 40] }
    - { id: east, rect: [0, -40, 40, 40] }
  bodies: [{ id: corpse, at: [35, 0] }, { id: second, at: [25, 9] }]
  guards:
    - { id: finder, archetype: guard, at: [25, 0] }
    - { id: distant, archetype: samurai, at: [-35, 0], facing: 180 }
script:
  - { time: 250, addGuard: { id: latecomer, archetype: guard, at: [-30, 30] } }
expect:
  - { alarm: true, count: 1 }
  - { guard: distant, becomes: search, time: 0 }
  - { guard: finder, becomes: body-found, from: search, count: 1, note: Each body is found once. }
  - { guard: [finder, distant], is: alerted, after: 0.1 }
  - { guard: latecomer, is: search }
  - { alerts: [west, east] }

name: M3 He keeps 3 m off while making sure, but reach or a blow means Combat
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 2
cases:
  - name: he stops short
    duration: 6
    intruders: [{ id: hero, at: [9, 0] }]
    expect:
      - { guard: guard, distance: { to: hero, min: 3 }, before: 5.9 }
      - { guard: guard, distance: { to: hero, max: 3.3 }, time: 5.9 }
  - name: he does not look away to go round a grille
    level: { walls: [{ points: [[2, -9], [2, 9]], blocks: { sight: false } }] }
    duration: 7
    intruders: [{ id: hero, at: [8, 0] }]
    expect:
      - { guard: guard, becomes: alerted, time: 3 }
      - { guard: guard, becomes: combat, time: 6 }
  - name: 1.5 m from an Alerted guard
    intruders: [{ id: hero, at: [1.5, 0] }]
    script: [{ time: 1, sound: latch-break, at: [1.5, 0] }]
    expect: [{ guard: guard, becomes: combat, time: 1 }]
  - name: 1.6 m from him
    intruders: [{ id: hero, at: [1.6, 0] }]
    script: [{ time: 1, sound: latch-break, at: [1.6, 0] }]
    expect: [{ guard: guard, never: combat }]
  - name: 1.5 m from a Curious guard
    intruders: [{ id: hero, at: [1.5, 0] }]
    expect: [{ guard: guard, never: alerted }]
  - name: a blow from behind
    intruders: [{ id: hero, at: [-1, 0] }]
    script: [{ time: 1, intruder: hero, does: attack, target: guard }]
    expect:
      - { guard: guard, becomes: combat, time: 1, from: unaware }
      - { event: attack, with: { guard: guard }, before: 2 }

name: M14 Combat never ends, and he knows only what he has sensed
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 12
intruders: [{ id: hero, at: [9, 0] }]
expect: [{ guard: guard, becomes: combat, time: 6 }]
cases:
  - name: he closes in and attacks every two beats
    expect:
      - { guard: guard, distance: { to: hero, max: 1.5 }, after: 7 }
      - { event: attack, with: { intruder: hero }, after: 7, before: 11.8, count: 4 }
      - { sound: shout, count: 1 }
  - name: he hunts from where he lost him
    duration: 200
    script: [{ time: 6.1, intruder: hero, set: { at: [-38, -38] } }]
    expect:
      - { guard: guard, at: [9, 0], within: 1.6, after: 6.1, before: 8, sometime: true }
      - { guard: guard, distance: { to: hero, min: 25 }, after: 6.2 }
      - { guard: guard, is: combat, after: 6.1 }
  - name: he follows a man who runs
    script: [{ time: 6.2, intruder: hero, moveTo: [25, 5], gait: run }]
    expect: [{ guard: guard, distance: { to: hero, max: 1.5 } }]

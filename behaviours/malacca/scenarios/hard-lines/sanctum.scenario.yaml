name: M21 A sanctum guard knows nothing but his own region
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  regions: [{ id: vault, rect: [-10, -10, 10, 10], facts: { hardLine: true } }]
  guards: [{ id: guard, archetype: pengawal-dalam, at: [0, 0] }]
duration: 10
expect:
  - { guard: guard, at: [0, 0], within: 0.001, facing: 0, facingWithin: 0.001, after: 0 }
  - { sound: shout, by: guard, count: 0 }
cases:
  - name: he does not see
    intruders: [{ id: hero, at: [10.1, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: he does not hear
    script:
      - { time: 1, sound: melee, at: [1, 0] }
      - { time: 2, sound: shout, at: [1, 0] }
      - { time: 3, sound: gong, at: [1, 0] }
      - { time: 4, alert: level }
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: a body is nothing to him
    level: { bodies: [{ id: corpse, at: [3, 0] }] }
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: he does not panic
    intruders: [{ id: hero, at: [-38, -38] }]
    script: [{ time: 1, intruder: hero, does: frighten, target: guard }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: he strikes from where he stands
    intruders: [{ id: hero, at: [-9, 9] }]
    expect: [{ event: attack, with: { guard: guard, intruder: hero }, time: 0 }]
  - name: but not past his threshold
    intruders: [{ id: hero, at: [-9, 9] }]
    script: [{ time: 2, intruder: hero, set: { at: [10.1, 0] } }]
    expect:
      - { event: attack, after: 2.1, count: 0 }
      - { guard: guard, is: combat }

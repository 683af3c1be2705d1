name: M30 An informant knows a face within 12 m in 8 s
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  facts: { sensitive: true }
  guards:
    - { id: informant, archetype: mata-mata-perisik, at: [0, 0] }
    - { id: guard, archetype: pengawal-istana, at: [30, 0] }
duration: 18
intruders: [{ id: hero, at: [-6, 0] }]
expect:
  - { guard: informant, is: unaware, after: 0 }
  - { event: sound, with: { by: informant }, count: 0 }
cases:
  - name: at 12 m, behind his back
    intruders: [{ id: hero, at: [-12, 0] }]
    expect: [{ guard: guard, becomes: alerted, time: 8 }]
  - name: at 12.1 m
    intruders: [{ id: hero, at: [-12.1, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: behind a wall
    level: { walls: [{ points: [[-3, -5], [-3, 5]] }] }
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: in the dark, crouched and under cover
    level: { facts: { sensitive: true, night: true, district: upeh } }
    intruders: [{ id: hero, at: [-6, 0], gait: crouch, cover: porter }]
    expect: [{ guard: guard, becomes: alerted, time: 8 }]
  - name: half as notorious
    intruders: [{ id: hero, at: [-6, 0], notoriety: { level: 0.5 } }]
    expect: [{ guard: guard, becomes: alerted, time: 16 }]
  - name: unknown
    intruders: [{ id: hero, at: [-6, 0], notoriety: { level: 0 } }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: gone just in time
    script: [{ time: 7.9, intruder: hero, set: { at: [-38, -38] } }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: he hears nothing
    intruders: [{ id: hero, at: [-38, -38] }]
    script: [{ time: 1, sound: melee, at: [-1, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]

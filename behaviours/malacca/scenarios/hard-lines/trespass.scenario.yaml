name: M20 Crossing a hard line means Combat in that tick
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  regions: [{ id: vault, rect: [-10, -10, 10, 10], facts: { hardLine: true } }]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 2
intruders: [{ id: hero, at: [-38, -38] }]
cases:
  - name: pengawal-pasar
    level: { guards: [{ id: guard, archetype: pengawal-pasar, at: [0, 0] }] }
    script: [{ time: 1, intruder: hero, set: { at: [-9.9, 0] } }]
    expect: [{ guard: guard, becomes: combat, time: 1, from: unaware, tolerance: 0.001 }]
  - name: laskar-sungai
    level: { guards: [{ id: guard, archetype: laskar-sungai, at: [0, 0] }] }
    script: [{ time: 1, intruder: hero, set: { at: [-9.9, 0] } }]
    expect: [{ guard: guard, becomes: combat, time: 1, from: unaware, tolerance: 0.001 }]
  - name: pengawal-gedung
    level: { guards: [{ id: guard, archetype: pengawal-gedung, at: [0, 0] }] }
    script: [{ time: 1, intruder: hero, set: { at: [-9.9, 0] } }]
    expect: [{ guard: guard, becomes: combat, time: 1, from: unaware, tolerance: 0.001 }]
  - name: ketua-pengawal
    level: { guards: [{ id: guard, archetype: ketua-pengawal, at: [0, 0] }] }
    script: [{ time: 1, intruder: hero, set: { at: [-9.9, 0] } }]
    expect: [{ guard: guard, becomes: combat, time: 1, from: unaware, tolerance: 0.001 }]
  - name: pengawal-istana
    level: { guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }] }
    script: [{ time: 1, intruder: hero, set: { at: [-9.9, 0] } }]
    expect: [{ guard: guard, becomes: combat, time: 1, from: unaware, tolerance: 0.001 }]
  - name: hulubalang
    level: { guards: [{ id: guard, archetype: hulubalang, at: [0, 0] }] }
    script: [{ time: 1, intruder: hero, set: { at: [-9.9, 0] } }]
    expect: [{ guard: guard, becomes: combat, time: 1, from: unaware, tolerance: 0.001 }]
  - name: pengawal-dalam
    level: { guards: [{ id: guard, archetype: pengawal-dalam, at: [0, 0] }] }
    script: [{ time: 1, intruder: hero, set: { at: [-9.9, 0] } }]
    expect: [{ guard: guard, becomes: combat, time: 1, from: unaware, tolerance: 0.001 }]
  - name: just outside it
    script: [{ time: 1, intruder: hero, set: { at: [-10.1, 0] } }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: whatever the light, cover, height or walls
    level:
      facts: { night: true, district: citadel-outer }
      walls: [{ points: [[-4, -9], [-4, 9]] }]
      floors: [{ rect: [-9, -1, -7, 1], height: 4 }]
    intruders: [{ id: hero, at: [-38, -38], cover: servant }]
    script: [{ time: 1, intruder: hero, set: { at: [-8, 0, 4] } }]
    expect: [{ guard: guard, becomes: combat, time: 1, from: unaware }]
  - name: a guard posted outside only hears the shout
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: outside, archetype: pengawal-istana, at: [11, 0] }
    script: [{ time: 1, intruder: hero, set: { at: [-9, 0] } }]
    expect:
      - { guard: outside, becomes: alerted, time: 1 }
      - { guard: outside, never: combat }
  - name: an informant is no fighter
    level: { guards: [{ id: guard, archetype: mata-mata-perisik, at: [0, 0] }] }
    script: [{ time: 1, intruder: hero, set: { at: [-9, 0] } }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: an unconscious guard is not able
    script:
      - { time: 0.5, intruder: hero, does: knock-out, target: guard }
      - { time: 1, intruder: hero, set: { at: [-9, 0] } }
    expect: [{ guard: guard, never: combat }]

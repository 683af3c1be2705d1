name: M31 He reports only from a sensitive place, once a visit
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  regions: [{ id: yard, rect: [-10, -5, -5, 5], facts: { sensitive: true } }]
  guards:
    - { id: informant, archetype: mata-mata-perisik, at: [0, 0] }
    - { id: guard, archetype: pengawal-istana, at: [30, 0] }
duration: 20
intruders: [{ id: hero, at: [-6, 0] }]
expect:
  - { guard: informant, is: unaware, after: 0 }
  - { event: sound, with: { by: informant }, count: 0 }
cases:
  - name: outside it
    intruders: [{ id: hero, at: [-4, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: a face already known is reported on stepping in
    intruders: [{ id: hero, at: [-4, 0] }]
    script: [{ time: 12, intruder: hero, set: { at: [-6, 0] } }]
    expect: [{ guard: guard, becomes: alerted, time: 12 }]
  - name: to the nearest guard, and those within 10 m of him
    level:
      guards:
        - { id: informant, archetype: mata-mata-perisik, at: [0, 0] }
        - { id: guard, archetype: pengawal-istana, at: [30, 0] }
        - { id: beside, archetype: pengawal-istana, at: [30, 10] }
        - { id: apart, archetype: pengawal-istana, at: [30, -10.1] }
    duration: 9
    expect:
      - { event: message, with: { to: guard }, time: 8 }
      - { event: message, with: { to: beside }, time: 8 }
      - { event: message, with: { to: apart }, count: 0 }
  - name: past one who cannot answer
    level:
      guards:
        - { id: informant, archetype: mata-mata-perisik, at: [0, 0] }
        - { id: guard, archetype: pengawal-istana, at: [30, 0] }
        - { id: sentinel, archetype: pengawal-dalam, at: [5, 5] }
    expect: [{ guard: guard, becomes: alerted, time: 8 }]
  - name: once for a long visit
    expect: [{ event: message, count: 1 }]
  - name: once though he is out of sight for part of it
    script:
      - { time: 9, intruder: hero, set: { hidden: true } }
      - { time: 12, intruder: hero, set: { hidden: false } }
    expect: [{ event: message, count: 1 }]
  - name: again for a second
    script:
      - { time: 9, intruder: hero, set: { at: [-4, 0] } }
      - { time: 10, intruder: hero, set: { at: [-6, 0] } }
    expect: [{ event: message, count: 2 }]
  - name: the guard goes where the intruder was
    script: [{ time: 9, intruder: hero, set: { at: [-38, -38] } }]
    expect: [{ guard: guard, at: [-6, 0], within: 2, after: 9, sometime: true }]

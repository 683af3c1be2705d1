name: M35 A panicked guard abandons his duty and runs
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards:
    - { id: guard, archetype: pengawal-pasar, at: [0, 0] }
    - { id: victim, archetype: pengawal-pasar, at: [6, 0] }
duration: 12
intruders: [{ id: hero, at: [-38, -38] }]
cases:
  - name: the game frightens a palace guard
    level: { guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }] }
    intruders: [{ id: hero, at: [-3, 0] }]
    script: [{ time: 1, intruder: hero, does: frighten, target: guard }]
    expect:
      - { guard: guard, becomes: panicked, time: 1 }
      - { guard: guard, distance: { to: hero, min: 20 } }
  - name: in Combat he runs, but does not calm down
    level: { guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }] }
    duration: 50
    intruders: [{ id: hero, at: [1, 0] }]
    script:
      - { time: 1, intruder: hero, does: attack, target: guard }
      - { time: 2, intruder: hero, does: frighten, target: guard }
    expect:
      - { guard: guard, distance: { to: hero, min: 20 }, time: 10 }
      - { guard: guard, is: combat, after: 1.1 }
  - name: a warden alone sees a comrade killed
    level: { devices: [{ id: bell, kind: bell, at: [0, 0.5] }] }
    script: [{ time: 1, intruder: hero, does: kill, target: victim }]
    expect:
      - { guard: guard, becomes: panicked, time: 1 }
      - { guard: guard, distance: { to: [6, 0], min: 20 } }
      - { signal: false }
  - name: with a man 10.1 m off
    level:
      guards:
        - { id: guard, archetype: pengawal-pasar, at: [0, 0] }
        - { id: victim, archetype: pengawal-pasar, at: [6, 0] }
        - { id: other, archetype: pengawal-istana, at: [-10.1, 0] }
    script: [{ time: 1, intruder: hero, does: kill, target: victim }]
    expect: [{ guard: guard, becomes: panicked, time: 1 }]
  - name: with a man 10 m off
    level:
      guards:
        - { id: guard, archetype: pengawal-pasar, at: [0, 0] }
        - { id: victim, archetype: pengawal-pasar, at: [6, 0] }
        - { id: other, archetype: pengawal-istana, at: [-10, 0] }
    script: [{ time: 1, intruder: hero, does: kill, target: victim }]
    expect:
      - { guard: guard, becomes: alerted, time: 1 }
      - { guard: guard, never: panicked }
  - name: a knock-out does not frighten him
    script: [{ time: 1, intruder: hero, does: knock-out, target: victim }]
    expect: [{ guard: guard, never: panicked }]
  - name: a palace guard keeps his nerve
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: victim, archetype: pengawal-pasar, at: [6, 0] }
    script: [{ time: 1, intruder: hero, does: kill, target: victim }]
    expect:
      - { guard: guard, becomes: alerted, time: 1 }
      - { guard: guard, never: panicked }
  - name: he is back at his post in the end
    duration: 80
    script: [{ time: 1, intruder: hero, does: kill, target: victim }]
    expect:
      - { guard: guard, becomes: unaware, time: 46 }
      - { guard: guard, at: [0, 0], is: unaware }

name: M36 The ledger weighs the intruder's conduct
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards:
    - { id: first, archetype: pengawal-istana, at: [0, 0] }
    - { id: second, archetype: pengawal-istana, at: [8, 0] }
    - { id: informant, archetype: mata-mata-perisik, at: [-20, 20] }
duration: 3
intruders: [{ id: hero, at: [-38, -38] }]
cases:
  - name: nobody touched
    expect: [{ ledger: { score: 0, rating: clean } }]
  - name: a man bribed
    script: [{ time: 1, intruder: hero, does: remove, target: first }]
    expect: [{ ledger: { score: 0, rating: clean } }]
  - name: a knock-out, tidied away
    script:
      - { time: 1, intruder: hero, does: knock-out, target: first }
      - { time: 2, intruder: hero, does: hide-body, target: first }
    expect:
      - { ledger: { score: 1, rating: measured, entries: { guardsKnockedOut: 1, bodiesLeft: 0 } } }
  - name: three left lying
    script:
      - { time: 1, intruder: hero, does: knock-out, target: first }
      - { time: 1, intruder: hero, does: knock-out, target: second }
      - { time: 1, intruder: hero, does: knock-out, target: informant }
    expect: [{ ledger: { score: 9, rating: measured, entries: { bodiesLeft: 3 } } }]
  - name: one killing, tidied away
    script:
      - { time: 1, intruder: hero, does: kill, target: first }
      - { time: 2, intruder: hero, does: hide-body, target: first }
    expect: [{ ledger: { score: 10, rating: careless, entries: { guardsKilled: 1 } } }]
  - name: a body found
    script: [{ time: 1, intruder: hero, does: kill, target: second }]
    expect: [{ ledger: { score: 15, rating: careless, entries: { bodiesFound: 1 } } }]
  - name: two killings, left lying
    script:
      - { time: 1, intruder: hero, does: kill, target: first }
      - { time: 1, intruder: hero, does: kill, target: second }
    expect: [{ ledger: { score: 24, rating: careless } }]
  - name: an informant killed
    script:
      - { time: 1, intruder: hero, does: kill, target: informant }
      - { time: 2, intruder: hero, does: hide-body, target: informant }
    expect:
      - {
          ledger: { score: 25, rating: vicious, entries: { informantsKilled: 1, guardsKilled: 0 } },
        }

name: "S14: a samurai's armour"
pack: ..
duration: 4
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: samurai, archetype: samurai, at: [0, 0] }]
intruders: [{ id: hero, at: [-5, 0] }]
cases:
  - name: a blade only gets the attacker caught
    intruders: [{ id: hero, at: [-1, 0] }]
    script: [{ time: 1, intruder: hero, does: blade, target: samurai }]
    expect: [{ guard: samurai, never: none }, { missionFailed: true, time: 1 }, { alarm: false }]
  - name: a thrown weapon only raises the alarm
    script: [{ time: 1, intruder: hero, does: thrown-weapon, target: samurai }]
    expect: [{ guard: samurai, never: none }, { alarm: true, time: 1.25 }]
  - name: a finishing blow is no better while he has his wits
    script: [{ time: 1, intruder: hero, does: finishing-blow, target: samurai }]
    expect: [{ guard: samurai, never: none }, { guard: samurai, becomes: alert, time: 1 }]
  - name: a pistol stuns him, and he recovers
    duration: 7
    script: [{ time: 1, intruder: hero, does: pistol, target: samurai }]
    expect:
      - { guard: samurai, is: stunned, after: 1, before: 5.9 }
      - { guard: samurai, never: none }
      - { alarm: true, time: 6 }
  - name: a finishing blow kills him while he is stunned
    script:
      - { time: 1, intruder: hero, does: pistol, target: samurai }
      - { time: 3, intruder: hero, does: finishing-blow, target: samurai }
    expect: [{ guard: samurai, becomes: dead, time: 3 }, { alarm: false }]
  - name: or in the same tick as the shot
    intruders: [{ id: ally, at: [-1, 0] }]
    script:
      - { time: 1, intruder: ally, does: finishing-blow, target: samurai }
      - { time: 1, intruder: hero, does: pistol, target: samurai }
    expect: [{ guard: samurai, becomes: dead, time: 1 }, { missionFailed: false }]
  - name: or while he is knocked out
    script:
      - { time: 1, intruder: hero, does: knock-out, target: samurai }
      - { time: 3, intruder: hero, does: finishing-blow, target: samurai }
    expect: [{ guard: samurai, becomes: dead, time: 3 }]
  - name: hand-cannon kills him
    script: [{ time: 1, intruder: hero, does: hand-cannon, target: samurai }]
    expect: [{ guard: samurai, becomes: dead, time: 1 }, { alarm: false }]
  - name: rifle kills him
    script: [{ time: 1, intruder: hero, does: rifle, target: samurai }]
    expect: [{ guard: samurai, becomes: dead, time: 1 }, { alarm: false }]
  - name: grenade kills him
    script: [{ time: 1, intruder: hero, does: grenade, target: samurai }]
    expect: [{ guard: samurai, becomes: dead, time: 1.5 }, { alarm: false }]
  - name: accident kills him
    script: [{ time: 1, intruder: hero, does: accident, target: samurai }]
    expect: [{ guard: samurai, becomes: dead, time: 1 }, { alarm: false }]

name: M33 A knocked-out guard wakes after 60 s
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 62
intruders: [{ id: hero, at: [-38, -38] }]
script: [{ time: 1, intruder: hero, does: knock-out, target: guard }]
expect: [{ guard: guard, is: none, after: 1.1, before: 60.9 }]
cases:
  - name: Alerted, and shouting
    expect:
      - { guard: guard, becomes: alerted, time: 61 }
      - { sound: shout, time: 61 }
  - name: Alerted, even if he fell in Combat
    script: [{ time: 0.5, intruder: hero, does: attack, target: guard }]
    expect:
      - { guard: guard, becomes: combat, time: 0.5 }
      - { guard: guard, is: alerted }
  - name: later, if he is struck again
    duration: 72
    script: [{ time: 11, intruder: hero, does: knock-out, target: guard }]
    expect: [{ guard: guard, becomes: alerted, time: 71 }]
  - name: a sanctum guard resumes his duty
    level: { guards: [{ id: guard, archetype: pengawal-dalam, at: [0, 0] }] }
    expect: [{ guard: guard, becomes: unaware, time: 61 }]
  - name: so does an informant
    level: { guards: [{ id: guard, archetype: mata-mata-perisik, at: [0, 0] }] }
    expect: [{ guard: guard, becomes: unaware, time: 61 }]

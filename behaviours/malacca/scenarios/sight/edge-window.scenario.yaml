name: M2 The far quarter of the cone fills a window first
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 6
cases:
  - name: pengawal-pasar at once within 10.5 m
    level: { guards: [{ id: guard, archetype: pengawal-pasar, at: [0, 0] }] }
    intruders: [{ id: hero, at: [10.5, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: pengawal-pasar after 5 s beyond it
    level: { guards: [{ id: guard, archetype: pengawal-pasar, at: [0, 0] }] }
    intruders: [{ id: hero, at: [10.6, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 5 }]
  - name: laskar-sungai at once within 10.5 m
    level: { guards: [{ id: guard, archetype: laskar-sungai, at: [0, 0] }] }
    intruders: [{ id: hero, at: [10.5, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: laskar-sungai after 3.5 s beyond it
    level: { guards: [{ id: guard, archetype: laskar-sungai, at: [0, 0] }] }
    intruders: [{ id: hero, at: [10.6, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 3.5 }]
  - name: pengawal-gedung at once within 11.25 m
    level: { guards: [{ id: guard, archetype: pengawal-gedung, at: [0, 0] }] }
    intruders: [{ id: hero, at: [11.25, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: pengawal-gedung after 3.5 s beyond it
    level: { guards: [{ id: guard, archetype: pengawal-gedung, at: [0, 0] }] }
    intruders: [{ id: hero, at: [11.35, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 3.5 }]
  - name: ketua-pengawal at once within 15 m
    level: { guards: [{ id: guard, archetype: ketua-pengawal, at: [0, 0] }] }
    intruders: [{ id: hero, at: [15, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: ketua-pengawal after 2 s beyond it
    level: { guards: [{ id: guard, archetype: ketua-pengawal, at: [0, 0] }] }
    intruders: [{ id: hero, at: [15.1, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 2 }]
  - name: pengawal-istana at once within 12 m
    level: { guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }] }
    intruders: [{ id: hero, at: [12, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: pengawal-istana after 3.5 s beyond it
    level: { guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }] }
    intruders: [{ id: hero, at: [12.1, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 3.5 }]
  - name: hulubalang at once within 16.5 m
    level: { guards: [{ id: guard, archetype: hulubalang, at: [0, 0] }] }
    intruders: [{ id: hero, at: [16.5, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: hulubalang after 1.5 s beyond it
    level: { guards: [{ id: guard, archetype: hulubalang, at: [0, 0] }] }
    intruders: [{ id: hero, at: [16.6, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 1.5 }]
  - name: moving fills it no faster
    intruders: [{ id: hero, at: [14, -2], gait: crouch }]
    script: [{ time: 0, intruder: hero, moveTo: [14, 2] }]
    expect: [{ guard: guard, becomes: curious, time: 3.5 }]
  - name: stepping into the near band ends the wait
    intruders: [{ id: hero, at: [14, 0] }]
    script: [{ time: 1, intruder: hero, set: { at: [11, 0] } }]
    expect: [{ guard: guard, becomes: curious, time: 1 }]

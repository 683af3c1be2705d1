name: M1 A guard sees only inside his cone
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 6
cases:
  - name: pengawal-pasar sees to 14 m
    level: { guards: [{ id: guard, archetype: pengawal-pasar, at: [0, 0] }] }
    intruders: [{ id: hero, at: [14, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 5 }]
  - name: pengawal-pasar sees no further
    level: { guards: [{ id: guard, archetype: pengawal-pasar, at: [0, 0] }] }
    intruders: [{ id: hero, at: [14.1, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: pengawal-pasar sees 44° off his facing
    level: { guards: [{ id: guard, archetype: pengawal-pasar, at: [0, 0] }] }
    intruders: [{ id: hero, at: [5.75, 5.56] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: pengawal-pasar is blind 46° off it
    level: { guards: [{ id: guard, archetype: pengawal-pasar, at: [0, 0] }] }
    intruders: [{ id: hero, at: [5.56, -5.75] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: laskar-sungai sees to 14 m
    level: { guards: [{ id: guard, archetype: laskar-sungai, at: [0, 0] }] }
    intruders: [{ id: hero, at: [14, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 3.5 }]
  - name: laskar-sungai sees no further
    level: { guards: [{ id: guard, archetype: laskar-sungai, at: [0, 0] }] }
    intruders: [{ id: hero, at: [14.1, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: laskar-sungai sees 44° off his facing
    level: { guards: [{ id: guard, archetype: laskar-sungai, at: [0, 0] }] }
    intruders: [{ id: hero, at: [5.75, 5.56] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: laskar-sungai is blind 46° off it
    level: { guards: [{ id: guard, archetype: laskar-sungai, at: [0, 0] }] }
    intruders: [{ id: hero, at: [5.56, -5.75] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: pengawal-gedung sees to 15 m
    level: { guards: [{ id: guard, archetype: pengawal-gedung, at: [0, 0] }] }
    intruders: [{ id: hero, at: [15, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 3.5 }]
  - name: pengawal-gedung sees no further
    level: { guards: [{ id: guard, archetype: pengawal-gedung, at: [0, 0] }] }
    intruders: [{ id: hero, at: [15.1, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: pengawal-gedung sees 49° off his facing
    level: { guards: [{ id: guard, archetype: pengawal-gedung, at: [0, 0] }] }
    intruders: [{ id: hero, at: [5.25, 6.04] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: pengawal-gedung is blind 51° off it
    level: { guards: [{ id: guard, archetype: pengawal-gedung, at: [0, 0] }] }
    intruders: [{ id: hero, at: [5.03, -6.22] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: ketua-pengawal sees to 20 m
    level: { guards: [{ id: guard, archetype: ketua-pengawal, at: [0, 0] }] }
    intruders: [{ id: hero, at: [20, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 2 }]
  - name: ketua-pengawal sees no further
    level: { guards: [{ id: guard, archetype: ketua-pengawal, at: [0, 0] }] }
    intruders: [{ id: hero, at: [20.1, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: ketua-pengawal sees 59° off his facing
    level: { guards: [{ id: guard, archetype: ketua-pengawal, at: [0, 0] }] }
    intruders: [{ id: hero, at: [4.12, 6.86] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: ketua-pengawal is blind 61° off it
    level: { guards: [{ id: guard, archetype: ketua-pengawal, at: [0, 0] }] }
    intruders: [{ id: hero, at: [3.88, -7] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: pengawal-istana sees to 16 m
    level: { guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }] }
    intruders: [{ id: hero, at: [16, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 3.5 }]
  - name: pengawal-istana sees no further
    level: { guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }] }
    intruders: [{ id: hero, at: [16.1, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: pengawal-istana sees 49° off his facing
    level: { guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }] }
    intruders: [{ id: hero, at: [5.25, 6.04] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: pengawal-istana is blind 51° off it
    level: { guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }] }
    intruders: [{ id: hero, at: [5.03, -6.22] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: hulubalang sees to 22 m
    level: { guards: [{ id: guard, archetype: hulubalang, at: [0, 0] }] }
    intruders: [{ id: hero, at: [22, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 1.5 }]
  - name: hulubalang sees no further
    level: { guards: [{ id: guard, archetype: hulubalang, at: [0, 0] }] }
    intruders: [{ id: hero, at: [22.1, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: hulubalang sees 64° off his facing
    level: { guards: [{ id: guard, archetype: hulubalang, at: [0, 0] }] }
    intruders: [{ id: hero, at: [3.51, 7.19] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: hulubalang is blind 66° off it
    level: { guards: [{ id: guard, archetype: hulubalang, at: [0, 0] }] }
    intruders: [{ id: hero, at: [3.25, -7.31] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]

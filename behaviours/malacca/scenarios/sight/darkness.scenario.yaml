name: M4 Darkness takes 40% off the range and 20° off the arc
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  facts: { night: true }
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 4
cases:
  - name: at once within 7.2 m
    intruders: [{ id: hero, at: [7.2, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: by the window beyond it
    intruders: [{ id: hero, at: [7.3, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 3.5 }]
  - name: as far as 9.6 m
    intruders: [{ id: hero, at: [9.6, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 3.5 }]
  - name: and no further
    intruders: [{ id: hero, at: [9.7, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: 39° off his facing
    intruders: [{ id: hero, at: [4.66, 3.78] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: 41° off it
    intruders: [{ id: hero, at: [4.53, 3.94] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: a shadow at night counts once
    level: { facts: { night: true, dark: true } }
    intruders: [{ id: hero, at: [9.6, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 3.5 }]
  - name: a shadow by day
    level: { facts: {}, regions: [{ rect: [10, -1, 12, 1], facts: { dark: true } }] }
    intruders: [{ id: hero, at: [11, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: a shadow on the guard's own post does not matter
    level: { facts: {}, regions: [{ rect: [-1, -1, 1, 1], facts: { dark: true } }] }
    intruders: [{ id: hero, at: [11, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: a lamp that reaches him
    level: { lights: [{ id: lamp, at: [11, 3], radius: 3 }] }
    intruders: [{ id: hero, at: [11, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: a lamp that falls short
    level: { lights: [{ id: lamp, at: [11, 3], radius: 2.9 }] }
    intruders: [{ id: hero, at: [11, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: a lamp that he has put out
    level: { lights: [{ id: lamp, at: [11, 3], radius: 5 }] }
    intruders: [{ id: hero, at: [14, 0] }]
    script: [{ time: 1, intruder: hero, does: douse, target: lamp }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: hearing is as by day
    script: [{ time: 1, sound: walk, at: [-10, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 1 }]

name: M5 A crowd adds 1.5 s to the edge fill
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  regions: [{ id: market, rect: [5, -5, 14, 5], facts: { crowd: true } }]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 12
cases:
  - name: in the crowd
    intruders: [{ id: hero, at: [13, 0] }]
    expect:
      - { guard: guard, becomes: curious, time: 5 }
      - { guard: guard, becomes: alerted, time: 8 }
  - name: just outside it
    intruders: [{ id: hero, at: [14.1, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 3.5 }]
  - name: the near band is as quick as ever
    intruders: [{ id: hero, at: [9, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: a warden also takes 8 beats there
    level: { guards: [{ id: guard, archetype: pengawal-pasar, at: [0, 0] }] }
    intruders: [{ id: hero, at: [13, 0] }]
    expect:
      - { guard: guard, becomes: curious, time: 6.5 }
      - { guard: guard, becomes: alerted, time: 11.3 }

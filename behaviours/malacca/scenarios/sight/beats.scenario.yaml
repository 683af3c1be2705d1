# The drawn weapon is for the street guards, who need provoking.
name: M3 Beats of sight lead to Alerted and on to Combat
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 7
intruders: [{ id: hero, at: [9, 0] }]
script: [{ time: 0.5, intruder: hero, does: draw-weapon }]
expect: [{ guard: guard, becomes: curious, time: 0 }]
cases:
  - name: pengawal-pasar takes 5 beats and then 5
    level: { guards: [{ id: guard, archetype: pengawal-pasar, at: [0, 0] }] }
    expect:
      - { guard: guard, becomes: alerted, time: 3 }
      - { guard: guard, becomes: combat, time: 6 }
  - name: laskar-sungai takes 5 beats and then 5
    level: { guards: [{ id: guard, archetype: laskar-sungai, at: [0, 0] }] }
    expect:
      - { guard: guard, becomes: alerted, time: 3 }
      - { guard: guard, becomes: combat, time: 6 }
  - name: pengawal-gedung takes 5 beats and then 5
    level: { guards: [{ id: guard, archetype: pengawal-gedung, at: [0, 0] }] }
    expect:
      - { guard: guard, becomes: alerted, time: 3 }
      - { guard: guard, becomes: combat, time: 6 }
  - name: ketua-pengawal takes 3 beats and then 5
    level: { guards: [{ id: guard, archetype: ketua-pengawal, at: [0, 0] }] }
    expect:
      - { guard: guard, becomes: alerted, time: 1.8 }
      - { guard: guard, becomes: combat, time: 4.8 }
  - name: pengawal-istana takes 5 beats and then 5
    level: { guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }] }
    expect:
      - { guard: guard, becomes: alerted, time: 3 }
      - { guard: guard, becomes: combat, time: 6 }
  - name: hulubalang takes 3 beats and then 3
    level: { guards: [{ id: guard, archetype: hulubalang, at: [0, 0] }] }
    expect:
      - { guard: guard, becomes: alerted, time: 1.8 }
      - { guard: guard, becomes: combat, time: 3.6 }

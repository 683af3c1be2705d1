name: M19 River partners share a window and an alarm
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards:
    - { id: guard, archetype: laskar-sungai, at: [0, 0], partner: partner }
    - { id: partner, archetype: laskar-sungai, at: [0, 30], facing: 180 }
duration: 5
cases:
  - name: one sees, and both grow Curious
    intruders: [{ id: hero, at: [13, 0] }]
    expect: [{ guard: [guard, partner], becomes: curious, time: 3.5 }]
  - name: each sees half
    intruders: [{ id: hero, at: [13, 0] }]
    script: [{ time: 2, intruder: hero, set: { at: [-13, 30] } }]
    expect: [{ guard: [guard, partner], becomes: curious, time: 3.5 }]
  - name: both seeing fills it no faster
    level:
      guards:
        - { id: guard, archetype: laskar-sungai, at: [0, 0], partner: partner }
        - { id: partner, archetype: laskar-sungai, at: [0, 1] }
    intruders: [{ id: hero, at: [13, 0] }]
    expect: [{ guard: [guard, partner], becomes: curious, time: 3.5 }]
  - name: Alerted together, out of earshot
    script: [{ time: 1, sound: latch-break, at: [5, 0] }]
    expect: [{ guard: [guard, partner], becomes: alerted, time: 1 }]
  - name: told of a fight too
    intruders: [{ id: hero, at: [-1, 0] }]
    script: [{ time: 1, intruder: hero, does: attack, target: guard }]
    expect: [{ guard: partner, becomes: alerted, time: 1 }]
  - name: without a partner, nothing is shared
    level:
      guards:
        - { id: guard, archetype: laskar-sungai, at: [0, 0] }
        - { id: other, archetype: laskar-sungai, at: [0, 30], facing: 180 }
    intruders: [{ id: hero, at: [8, 0] }]
    expect: [{ guard: other, is: unaware, after: 0 }]
  - name: nor between palace partners
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0], partner: partner }
        - { id: partner, archetype: pengawal-istana, at: [0, 30] }
    intruders: [{ id: hero, at: [8, 0] }]
    expect: [{ guard: partner, is: unaware, after: 0 }]

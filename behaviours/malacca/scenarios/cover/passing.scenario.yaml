name: M24 A calm guard thinks nothing of a covered man, or of his walk
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  facts: { district: upeh }
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 10
cases:
  - name: he walks right past
    intruders: [{ id: hero, at: [3, -6], cover: porter }]
    script: [{ time: 0, intruder: hero, moveTo: [3, 8] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: a Curious guard is fooled too
    intruders: [{ id: hero, at: [9, -6], cover: porter }]
    script:
      - { time: 0, intruder: hero, moveTo: [9, 8] }
      - { time: 1, sound: lock-pick, at: [3, 0] }
    expect:
      - { guard: guard, becomes: curious, time: 1 }
      - { guard: guard, never: alerted }
  - name: an Alerted guard is not
    intruders: [{ id: hero, at: [9, 0], cover: porter }]
    script: [{ time: 1, sound: latch-break, at: [5, 0] }]
    expect: [{ guard: guard, becomes: combat, time: 4 }]
  - name: his other sounds count
    intruders: [{ id: hero, at: [-3, 0], cover: porter }]
    script: [{ time: 1, sound: lock-pick, at: [-3, 0], by: hero }]
    expect: [{ guard: guard, becomes: curious, time: 1 }]
  - name: an area alert does not undo it
    intruders: [{ id: hero, at: [3, -6], cover: porter }]
    script:
      - { time: 0, alert: level }
      - { time: 0, intruder: hero, moveTo: [3, 8] }
    expect: [{ guard: guard, is: unaware, after: 0 }]

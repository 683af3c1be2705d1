name: M25 Idling or coming back fills the window at half rate
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  facts: { district: upeh }
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 20
intruders: [{ id: hero, at: [6, 0], cover: porter }]
cases:
  - name: idle for 5 s, and then twice 3.5 s
    expect:
      - { guard: guard, becomes: curious, time: 12 }
      - { guard: guard, becomes: alerted, time: 15 }
  - name: in a crowd, twice 5 s
    level: { facts: { district: upeh, crowd: true } }
    expect: [{ guard: guard, becomes: curious, time: 15 }]
  - name: at the edge it is no slower
    intruders: [{ id: hero, at: [15, 0], cover: porter }]
    expect: [{ guard: guard, becomes: curious, time: 12 }]
  - name: where idling is natural
    level: { facts: { district: upeh, idleOk: true } }
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: moving on just in time
    script: [{ time: 4.9, intruder: hero, moveTo: [-20, 8] }]
    expect: [{ guard: guard, meters: { window: 0 }, after: 0 }]
  - name: moving on too late
    script: [{ time: 5.1, intruder: hero, moveTo: [-20, 8] }]
    expect: [{ guard: guard, meters: { window: 0.14 }, time: 6 }]
  - name: back after 10.2 s
    level: { facts: { district: upeh, idleOk: true } }
    script:
      - { time: 1, intruder: hero, set: { at: [-38, -38] } }
      - { time: 11.2, intruder: hero, set: { at: [6, 4.9] } }
    expect: [{ guard: guard, becomes: curious, time: 18.2 }]
  - name: back after 9.8 s
    level: { facts: { district: upeh, idleOk: true } }
    script:
      - { time: 1, intruder: hero, set: { at: [-38, -38] } }
      - { time: 10.8, intruder: hero, set: { at: [6, 4.9] } }
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: back, but 5.1 m from the place
    level: { facts: { district: upeh, idleOk: true } }
    script:
      - { time: 1, intruder: hero, set: { at: [-38, -38] } }
      - { time: 11.2, intruder: hero, set: { at: [6, 5.1] } }
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: once seen through, walking on is no use
    script: [{ time: 12.2, intruder: hero, moveTo: [14, 0] }]
    expect: [{ guard: guard, becomes: alerted, time: 15 }]
  - name: until the guard is Unaware again
    duration: 38
    script:
      - { time: 12.5, intruder: hero, set: { at: [-38, -38] } }
      - { time: 30, intruder: hero, set: { at: [14, -6] } }
      - { time: 30, intruder: hero, moveTo: [14, 6] }
    expect:
      - { guard: guard, becomes: unaware }
      - { guard: guard, becomes: curious, count: 1 }
  - name: in an area alert, doubt skips Curious
    script: [{ time: 0, alert: level }]
    expect:
      - { guard: guard, becomes: alerted, time: 12 }
      - { guard: guard, never: curious }

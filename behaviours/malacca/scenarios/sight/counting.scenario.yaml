name: M3 Counts hold, drain, and take footsteps only as far as Alerted
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 10
cases:
  - name: the edge counts once he is Curious
    intruders: [{ id: hero, at: [15.5, 0] }]
    expect:
      - { guard: guard, becomes: curious, time: 3.5 }
      - { guard: guard, becomes: alerted, time: 6.5 }
  - name: a window holds through 1 s out of sight
    intruders: [{ id: hero, at: [14, 0] }]
    script:
      - { time: 2, intruder: hero, set: { at: [-38, -38] } }
      - { time: 3, intruder: hero, set: { at: [14, 0] } }
    expect: [{ guard: guard, becomes: curious, time: 4.5 }]
  - name: a second more drains a second of it
    intruders: [{ id: hero, at: [14, 0] }]
    script:
      - { time: 2, intruder: hero, set: { at: [-38, -38] } }
      - { time: 4, intruder: hero, set: { at: [14, 0] } }
    expect: [{ guard: guard, becomes: curious, time: 6.5 }]
  - name: it empties altogether
    intruders: [{ id: hero, at: [14, 0] }]
    script:
      - { time: 2, intruder: hero, set: { at: [-38, -38] } }
      - { time: 6, intruder: hero, set: { at: [14, 0] } }
    expect: [{ guard: guard, becomes: curious, time: 9.5 }]
  - name: the count to Alerted holds too
    intruders: [{ id: hero, at: [10, 0] }]
    script:
      - { time: 2, intruder: hero, set: { at: [-38, -38] } }
      - { time: 2.9, intruder: hero, set: { at: [10, 0] } }
    expect: [{ guard: guard, becomes: alerted, time: 3.9 }]
  - name: leaving just before the last beat escapes
    intruders: [{ id: hero, at: [10, 0] }]
    script: [{ time: 2.9, intruder: hero, set: { at: [-38, -38] } }]
    expect: [{ guard: guard, never: alerted }]
  - name: footsteps behind a wall
    level: { walls: [{ points: [[2, -40], [2, 40]] }] }
    intruders: [{ id: hero, at: [3, -6] }]
    script: [{ time: 0, intruder: hero, moveTo: [3, 8] }]
    expect:
      - { guard: guard, becomes: curious, time: 0 }
      - { guard: guard, becomes: alerted, time: 3 }
      - { guard: guard, never: combat }
  - name: footsteps that stop in time
    level: { walls: [{ points: [[2, -40], [2, 40]] }] }
    intruders: [{ id: hero, at: [3, -1.4] }]
    script: [{ time: 0, intruder: hero, moveTo: [3, 1.4] }]
    expect:
      - { guard: guard, becomes: curious, time: 0 }
      - { guard: guard, never: alerted }

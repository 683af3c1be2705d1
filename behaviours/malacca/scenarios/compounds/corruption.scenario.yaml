name: M27 A frightened master has jumpier guards
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-gedung, at: [0, 0] }]
duration: 8
intruders: [{ id: hero, at: [14, 0] }]
cases:
  - name: active
    level: { facts: { corruption: active } }
    expect:
      - { guard: guard, becomes: curious, time: 3.5 }
      - { guard: guard, becomes: alerted, time: 6.5 }
  - name: compromised
    level: { facts: { corruption: compromised } }
    expect:
      - { guard: guard, becomes: curious, time: 2 }
      - { guard: guard, becomes: alerted, time: 3.8 }
  - name: hostile
    level: { facts: { corruption: hostile } }
    expect:
      - { guard: guard, becomes: curious, time: 0 }
      - { guard: guard, becomes: alerted, time: 1.2 }
  - name: hostile, in a crowd
    level: { facts: { corruption: hostile, crowd: true } }
    expect:
      - { guard: guard, becomes: curious, time: 1.5 }
      - { guard: guard, becomes: alerted, time: 2.7 }
  - name: the head of guard, compromised
    level:
      facts: { corruption: compromised }
      guards: [{ id: guard, archetype: ketua-pengawal, at: [0, 0] }]
    intruders: [{ id: hero, at: [19, 0] }]
    expect:
      - { guard: guard, becomes: curious, time: 2 }
      - { guard: guard, becomes: alerted, time: 3.8 }
  - name: the head of guard, hostile
    level:
      facts: { corruption: hostile }
      guards: [{ id: guard, archetype: ketua-pengawal, at: [0, 0] }]
    intruders: [{ id: hero, at: [19, 0] }]
    expect:
      - { guard: guard, becomes: curious, time: 2 }
      - { guard: guard, becomes: alerted, time: 3.2 }
  - name: a palace guard is not concerned
    level:
      facts: { corruption: hostile }
      guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
    expect:
      - { guard: guard, becomes: curious, time: 3.5 }
      - { guard: guard, becomes: alerted, time: 6.5 }
  - name: it is read at the guard's post
    level: { regions: [{ rect: [10, -5, 20, 5], facts: { corruption: hostile } }] }
    expect: [{ guard: guard, becomes: curious, time: 3.5 }]
  - name: a change tells at once
    script: [{ time: 1, facts: { corruption: hostile } }]
    expect:
      - { guard: guard, becomes: curious, time: 1 }
      - { guard: guard, becomes: alerted, time: 2.2 }

name: M34 An empty post is noticed, once
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 110
intruders: [{ id: hero, at: [-38, -38] }]
cases:
  - name: by his partner, after 10 s
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0], partner: comrade }
        - { id: comrade, archetype: pengawal-istana, at: [-8, 0] }
    script: [{ time: 1, intruder: hero, does: kill, target: comrade }]
    expect:
      - { inOrder: [{ guard: guard, becomes: curious }, { guard: guard, becomes: alerted }] }
      - { guard: guard, becomes: alerted, count: 1 }
      - { guard: guard, becomes: curious, time: 11 }
      - { guard: guard, at: [-8, 0], within: 1.6, after: 11, before: 22, sometime: true }
  - name: by the head of guard on his round
    level:
      guards:
        - { id: guard, archetype: ketua-pengawal, at: [0, 0], route: [[0, 0], [20, 0]] }
        - { id: comrade, archetype: pengawal-gedung, at: [20, 8] }
    script: [{ time: 1, intruder: hero, does: remove, target: comrade }]
    expect:
      - { inOrder: [{ guard: guard, becomes: curious }, { guard: guard, becomes: alerted }] }
      - { guard: guard, becomes: alerted, count: 1 }
  - name: by the next shift
    level:
      shifts:
        - { id: day, lasts: 10 }
        - { id: night, lasts: 200 }
      posts: [{ id: barracks, at: [-20, 0], sends: [] }]
      guards:
        - { id: comrade, archetype: pengawal-istana, at: [0, 0], when: { shift: day } }
        - { id: relief, archetype: pengawal-istana, at: [0, 0], when: { shift: night } }
    script: [{ time: 1, intruder: hero, does: remove, target: comrade }]
    expect:
      - { inOrder: [{ guard: relief, becomes: curious }, { guard: relief, becomes: alerted }] }
      - { guard: relief, becomes: alerted, count: 1 }
  - name: not by a stranger to him
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0], route: [[0, 0], [20, 0]] }
        - { id: comrade, archetype: pengawal-istana, at: [10, 1] }
    duration: 30
    script: [{ time: 1, intruder: hero, does: remove, target: comrade }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: not by a head of guard who stands 4.1 m off
    level:
      guards:
        - { id: guard, archetype: ketua-pengawal, at: [0, 0] }
        - { id: comrade, archetype: pengawal-gedung, at: [4.1, 0] }
    duration: 5
    script: [{ time: 1, intruder: hero, does: remove, target: comrade }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: but by one at 4 m
    level:
      guards:
        - { id: guard, archetype: ketua-pengawal, at: [0, 0] }
        - { id: comrade, archetype: pengawal-gedung, at: [4, 0] }
    duration: 5
    script: [{ time: 1, intruder: hero, does: remove, target: comrade }]
    expect: [{ guard: guard, becomes: curious, time: 1 }]

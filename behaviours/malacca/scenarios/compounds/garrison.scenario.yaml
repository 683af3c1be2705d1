name: M27 Men walk in and out as corruption changes
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  posts: [{ id: quarters, at: [-20, 0] }]
  guards:
    - { id: guard, archetype: pengawal-gedung, at: [0, 0] }
    - {
        id: extra,
        archetype: pengawal-gedung,
        at: [0, 5],
        traits: armoured,
        when: { corruption: hostile },
      }
    - {
        id: foreigner,
        archetype: pengawal-gedung,
        at: [0, -5],
        traits: foreign,
        when: { corruption: dark },
      }
duration: 40
cases:
  - name: an extra man walks in from a post
    script: [{ time: 1, facts: { corruption: hostile } }]
    expect:
      - { guard: extra, present: false, time: 0.9 }
      - { event: guard-arrived, with: { guard: extra, at: [-20, 0, 0] }, before: 2 }
      - { guard: extra, at: [0, 5], with: { labels: [armoured] } }
  - name: with no post, he waits until nobody is looking
    level: { posts: [], walls: [{ points: [[-30, -10], [-30, 20]] }] }
    intruders: [{ id: hero, at: [-10, 5] }]
    script:
      - { time: 1, facts: { corruption: hostile } }
      - { time: 10, intruder: hero, set: { at: [-35, 5] } }
    expect:
      - { guard: extra, present: false, before: 9.9 }
      - { guard: extra, present: true, after: 11 }
  - name: a dark house is deserted, and a foreign detail comes
    script: [{ time: 1, facts: { corruption: dark } }]
    expect:
      - { guard: guard, present: false }
      - { guard: foreigner, at: [0, -5] }
  - name: a deserter minds nobody
    level: { guards: [{ id: guard, archetype: pengawal-gedung, at: [0, 0] }] }
    duration: 6
    intruders: [{ id: hero, at: [-8, 2] }]
    script: [{ time: 1, facts: { corruption: dark } }]
    expect: [{ guard: guard, never: curious }]
  - name: a deserter does not vanish in plain view
    level:
      posts: []
      walls: [{ points: [[-30, -10], [-30, 20]] }]
      guards: [{ id: guard, archetype: pengawal-gedung, at: [0, 0] }]
    intruders: [{ id: hero, at: [-10, 5] }]
    script:
      - { time: 1, facts: { corruption: dark } }
      - { time: 30, intruder: hero, set: { at: [-35, 5] } }
    expect:
      - { guard: guard, present: true, time: 29 }
      - { guard: guard, present: false }

name: M12 A Curious guard goes to look, tells no one, and goes back
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 25
script: [{ time: 1, sound: dart-impact, at: [-7, 0] }]
expect:
  - { guard: guard, becomes: curious }
  - { sound: shout, count: 0 }
cases:
  - name: he walks over, and looks about for 4 s
    expect:
      - { guard: guard, at: [-7, 0], within: 1.6, after: 6, before: 9 }
      - { guard: guard, becomes: unaware, after: 9.4, before: 10 }
      - { guard: guard, at: [0, 0], facing: 0 }
  - name: a second sound draws him on
    script: [{ time: 7, sound: dart-impact, at: [-7, 7] }]
    expect:
      - { guard: guard, at: [-7, 7], within: 1.6, after: 12, before: 15 }
      - { guard: guard, becomes: unaware, after: 15, count: 1 }
  - name: he picks up his round where he left it
    level:
      guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0], route: [[0, 0], [14, 0]] }]
    duration: 30
    script: [{ time: 0.1, sound: dart-impact, at: [-7, 0] }]
    expect: [{ guard: guard, at: [14, 0], after: 15, sometime: true }]
  - name: an officer looks from his threshold
    level: { guards: [{ id: guard, archetype: hulubalang, at: [0, 0] }] }
    expect:
      - { guard: guard, at: [0, 0], within: 0.001, after: 0 }
      - { guard: guard, facing: 180, after: 1.5, before: 2, sometime: true }
      - { guard: guard, becomes: unaware, time: 5.7 }

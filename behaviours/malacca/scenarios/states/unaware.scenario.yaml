name: M11 Left alone, he holds his post or walks his round
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 30
expect: [{ guard: guard, is: unaware, after: 0 }]
cases:
  - name: pengawal-pasar holds his post
    level: { guards: [{ id: guard, archetype: pengawal-pasar, at: [0, 0], facing: 30 }] }
    expect: [{ guard: guard, at: [0, 0], within: 0.001, facing: 30, facingWithin: 0.001, after: 0 }]
  - name: laskar-sungai holds his post
    level: { guards: [{ id: guard, archetype: laskar-sungai, at: [0, 0], facing: 30 }] }
    expect: [{ guard: guard, at: [0, 0], within: 0.001, facing: 30, facingWithin: 0.001, after: 0 }]
  - name: pengawal-gedung holds his post
    level: { guards: [{ id: guard, archetype: pengawal-gedung, at: [0, 0], facing: 30 }] }
    expect: [{ guard: guard, at: [0, 0], within: 0.001, facing: 30, facingWithin: 0.001, after: 0 }]
  - name: ketua-pengawal holds his post
    level: { guards: [{ id: guard, archetype: ketua-pengawal, at: [0, 0], facing: 30 }] }
    expect: [{ guard: guard, at: [0, 0], within: 0.001, facing: 30, facingWithin: 0.001, after: 0 }]
  - name: pengawal-istana holds his post
    level: { guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0], facing: 30 }] }
    expect: [{ guard: guard, at: [0, 0], within: 0.001, facing: 30, facingWithin: 0.001, after: 0 }]
  - name: hulubalang holds his post
    level: { guards: [{ id: guard, archetype: hulubalang, at: [0, 0], facing: 30 }] }
    expect: [{ guard: guard, at: [0, 0], within: 0.001, facing: 30, facingWithin: 0.001, after: 0 }]
  - name: pengawal-dalam holds his post
    level: { guards: [{ id: guard, archetype: pengawal-dalam, at: [0, 0], facing: 30 }] }
    expect: [{ guard: guard, at: [0, 0], within: 0.001, facing: 30, facingWithin: 0.001, after: 0 }]
  - name: mata-mata-perisik holds his post
    level: { guards: [{ id: guard, archetype: mata-mata-perisik, at: [0, 0], facing: 30 }] }
    expect: [{ guard: guard, at: [0, 0], within: 0.001, facing: 30, facingWithin: 0.001, after: 0 }]
  - name: a route is a loop, at 1.4 m/s
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0], route: [[0, 0], [7, 0], [7, 7]] }
    expect:
      - { guard: guard, at: [3.5, 0], time: 2.5 }
      - { guard: guard, at: [7, 7], after: 9, before: 12, sometime: true }
      - { guard: guard, at: [0, 0], after: 16, before: 20, sometime: true }
  - name: he pauses and looks where the level says
    level:
      guards:
        - {
            id: guard,
            archetype: pengawal-istana,
            at: [0, 0],
            route: [[0, 0], { at: [7, 0], pause: 5, facing: 90 }],
          }
    expect: [{ guard: guard, at: [7, 0], facing: 90, after: 6, before: 9.5 }]
  - name: he strolls only as far as the level allows
    level: { guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0], wander: 4 }] }
    expect:
      - { guard: guard, distance: { to: [0, 0], max: 4.1 }, after: 0 }
      - { guard: guard, distance: { to: [0, 0], min: 1 }, after: 0, sometime: true }

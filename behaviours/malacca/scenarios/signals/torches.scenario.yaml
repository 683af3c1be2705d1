name: M16 A torch signal passes by sight between manned posts
pack: ../..
level:
  bounds: [-10, -20, 210, 20]
  zones:
    - { id: near, rect: [-10, -20, 50, 20] }
    - { id: far, rect: [50, -20, 210, 20] }
  devices:
    - { id: first, kind: torch, at: [0, 0] }
    - { id: second, kind: torch, at: [100, 0] }
    - { id: third, kind: torch, at: [200, 0] }
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 8
script: [{ time: 1, sound: latch-break, at: [5, 0] }]
cases:
  - name: from post to post
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: keeper, archetype: pengawal-istana, at: [100, 4] }
        - { id: last-keeper, archetype: pengawal-istana, at: [200, 1] }
    expect:
      - { inOrder: [{ signal: first }, { signal: second }, { signal: third }] }
      - { alerts: [near, far] }
  - name: not to a post whose keeper has strayed
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: keeper, archetype: pengawal-istana, at: [100, 4.1] }
        - { id: last-keeper, archetype: pengawal-istana, at: [200, 1] }
    expect:
      - { signal: true, count: 1 }
      - { guard: last-keeper, is: unaware, after: 0 }
  - name: not through a wall
    level:
      guards:
        - { id: guard, archetype: pengawal-istana, at: [0, 0] }
        - { id: keeper, archetype: pengawal-istana, at: [100, 1] }
        - { id: last-keeper, archetype: pengawal-istana, at: [200, 1] }
      walls: [{ rect: [50, -5, 52, 5] }]
    expect:
      - { signal: true, count: 1 }
      - { guard: keeper, is: unaware, after: 0 }

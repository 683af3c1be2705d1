name: M1 Walls, closed doors and floors block sight
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 3
intruders: [{ id: hero, at: [8, 0] }]
cases:
  - name: behind a wall
    level: { walls: [{ points: [[4, -2], [4, 0.1]] }] }
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: just past its end
    level: { walls: [{ points: [[4, -2], [4, -0.1]] }] }
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: behind a door until it opens
    level: { doors: [{ id: door, points: [[4, -1], [4, 1]] }] }
    script: [{ time: 2, door: door, open: true }]
    expect: [{ guard: guard, becomes: curious, time: 2 }]
  - name: under the floor that he stands on
    level:
      guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0, 3] }]
      floors: [{ rect: [-2, -5, 12, 5], height: 3 }]
    expect: [{ guard: guard, is: unaware, after: 0 }]

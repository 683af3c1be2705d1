name: M1 The sides and rear stay blind, and crouching hides nothing
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 30
cases:
  - name: at his shoulder
    intruders: [{ id: hero, at: [0, 1] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: at his back
    intruders: [{ id: hero, at: [-0.8, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: crouched in front
    duration: 1
    intruders: [{ id: hero, at: [8, 0], gait: crouch }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: depth below him adds nothing to the distance
    level:
      guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0, 3] }]
      floors: [{ rect: [-1, -1, 1, 1], height: 3 }]
    duration: 4
    intruders: [{ id: hero, at: [16, 0] }]
    expect: [{ guard: guard, becomes: curious, time: 3.5 }]

name: M10 A committed sprint is silent only if it ends on the target
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  floors: [{ rect: [-21, -2, -2, 2], height: 3 }]
  guards:
    - { id: guard, archetype: pengawal-istana, at: [0, 0] }
    - { id: bystander, archetype: pengawal-istana, at: [-4, 8], facing: 90 }
duration: 5
intruders: [{ id: hero, at: [-10, 0, 3], gait: run }]
script: [{ time: 1, intruder: hero, does: drop-kill, target: guard }]
cases:
  - name: it lands
    script:
      - {
          time: 1,
          intruder: hero,
          moveTo: [-0.5, 0, 0],
          gait: run,
          straight: true,
          via: [[-2, 0, 3]],
        }
      - { time: 3.3, intruder: hero, does: kill, target: guard }
    expect:
      - { guard: bystander, is: unaware, after: 0 }
      - { sound: run, count: 0 }
      - { sound: hard-landing, count: 0 }
      - { guard: guard, becomes: dead }
  - name: it lands just inside 3 s
    intruders: [{ id: hero, at: [-13, 0, 3] }]
    script:
      - {
          time: 1,
          intruder: hero,
          moveTo: [-0.5, 0, 0],
          gait: run,
          straight: true,
          via: [[-2, 0, 3]],
        }
      - { time: 3.9, intruder: hero, does: kill, target: guard }
    expect: [{ guard: bystander, is: unaware, after: 0 }]
  - name: it takes just over 3 s
    intruders: [{ id: hero, at: [-14.5, 0, 3] }]
    script:
      - {
          time: 1,
          intruder: hero,
          moveTo: [-0.5, 0, 0],
          gait: run,
          straight: true,
          via: [[-2, 0, 3]],
        }
      - { time: 4.2, intruder: hero, does: kill, target: guard }
    expect: [{ guard: bystander, becomes: alerted, time: 4 }]
  - name: he slows
    script:
      - { time: 1, intruder: hero, moveTo: [-2, 0, 3], gait: run, straight: true }
      - { time: 2, intruder: hero, set: { gait: crouch } }
    expect:
      - { guard: bystander, becomes: alerted, time: 2 }
      - { sound: hard-landing, count: 0 }
  - name: he stops at the eaves
    script: [{ time: 1, intruder: hero, moveTo: [-2, 0, 3], gait: run, straight: true }]
    expect: [{ guard: bystander, becomes: alerted, after: 2.7, before: 3 }]
  - name: he misses
    script:
      - {
          time: 1,
          intruder: hero,
          moveTo: [-1.5, 0.5, 0],
          gait: run,
          straight: true,
          via: [[-2, 0, 3]],
        }
    expect:
      - { guard: bystander, becomes: alerted, after: 3.2 }
      - { sound: hard-landing, count: 1 }

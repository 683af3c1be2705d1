# Each sound is made just out of earshot at 1 s, and just within it at 2 s.
name: M8 Each sound carries its radius, all round and at once
pack: ../..
level:
  bounds: [-70, -70, 70, 70]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 3
cases:
  - name: walk carries 10 m
    script:
      - { time: 1, sound: walk, at: [-10.1, 0] }
      - { time: 2, sound: walk, at: [-10, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]
  - name: run carries 20 m
    script:
      - { time: 1, sound: run, at: [-20.1, 0] }
      - { time: 2, sound: run, at: [-20, 0] }
    expect: [{ guard: guard, becomes: alerted, time: 2, from: unaware }]
  - name: ledge-drop carries 6 m
    script:
      - { time: 1, sound: ledge-drop, at: [-6.1, 0] }
      - { time: 2, sound: ledge-drop, at: [-6, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]
  - name: hard-landing carries 14 m
    script:
      - { time: 1, sound: hard-landing, at: [-14.1, 0] }
      - { time: 2, sound: hard-landing, at: [-14, 0] }
    expect: [{ guard: guard, becomes: alerted, time: 2, from: unaware }]
  - name: lock-pick carries 4 m
    script:
      - { time: 1, sound: lock-pick, at: [-4.1, 0] }
      - { time: 2, sound: lock-pick, at: [-4, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]
  - name: latch-break carries 12 m
    script:
      - { time: 1, sound: latch-break, at: [-12.1, 0] }
      - { time: 2, sound: latch-break, at: [-12, 0] }
    expect: [{ guard: guard, becomes: alerted, time: 2, from: unaware }]
  - name: body-drag carries 6 m
    script:
      - { time: 1, sound: body-drag, at: [-6.1, 0] }
      - { time: 2, sound: body-drag, at: [-6, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]
  - name: melee carries 18 m
    script:
      - { time: 1, sound: melee, at: [-18.1, 0] }
      - { time: 2, sound: melee, at: [-18, 0] }
    expect: [{ guard: guard, becomes: alerted, time: 2, from: unaware }]
  - name: dart-fired carries 2 m
    script:
      - { time: 1, sound: dart-fired, at: [-2.1, 0] }
      - { time: 2, sound: dart-fired, at: [-2, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]
  - name: dart-impact carries 8 m
    script:
      - { time: 1, sound: dart-impact, at: [-8.1, 0] }
      - { time: 2, sound: dart-impact, at: [-8, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]
  - name: water-entry carries 16 m
    script:
      - { time: 1, sound: water-entry, at: [-16.1, 0] }
      - { time: 2, sound: water-entry, at: [-16, 0] }
    expect: [{ guard: guard, becomes: alerted, time: 2, from: unaware }]
  - name: swim carries 3 m
    script:
      - { time: 1, sound: swim, at: [-3.1, 0] }
      - { time: 2, sound: swim, at: [-3, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]
  - name: shout carries 25 m
    script:
      - { time: 1, sound: shout, at: [-25.1, 0] }
      - { time: 2, sound: shout, at: [-25, 0] }
    expect: [{ guard: guard, becomes: alerted, time: 2, from: unaware }]
  - name: bell carries 40 m
    script:
      - { time: 1, sound: bell, at: [-40.1, 0] }
      - { time: 2, sound: bell, at: [-40, 0] }
    expect: [{ guard: guard, becomes: alerted, time: 2, from: unaware }]
  - name: gong carries 60 m
    script:
      - { time: 1, sound: gong, at: [-60.1, 0] }
      - { time: 2, sound: gong, at: [-60, 0] }
    expect: [{ guard: guard, becomes: alerted, time: 2, from: unaware }]
  - name: crouch is silent
    script: [{ time: 1, sound: crouch, at: [-0.5, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: drop-kill is silent
    script: [{ time: 1, sound: drop-kill, at: [-0.5, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: warangan is silent
    script: [{ time: 1, sound: warangan, at: [-0.5, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: walls do not muffle
    level: { walls: [{ rect: [-5, 3, 5, 6] }] }
    script: [{ time: 1, sound: walk, at: [0, 10] }]
    expect: [{ guard: guard, becomes: curious, time: 1 }]
  - name: a crouch past his back is silent
    intruders: [{ id: hero, at: [-1, -1], gait: crouch }]
    script: [{ time: 0, intruder: hero, moveTo: [-1, 1] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]

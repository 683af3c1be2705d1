# Each sound is made just out of earshot at 1 s, and just within it at 2 s.
name: M9 The shares that change a radius add, and keen ears multiply them
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 3
cases:
  - name: "a walk in a crowd: 6 m"
    level: { facts: { crowd: true } }
    script:
      - { time: 1, sound: walk, at: [-6.1, 0] }
      - { time: 2, sound: walk, at: [-6, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]
  - name: "by water: 13 m"
    level: { facts: { water: true } }
    script:
      - { time: 1, sound: walk, at: [-13.1, 0] }
      - { time: 2, sound: walk, at: [-13, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]
  - name: "in rain: 8 m"
    level: { facts: { rain: true } }
    script:
      - { time: 1, sound: walk, at: [-8.1, 0] }
      - { time: 2, sound: walk, at: [-8, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]
  - name: "between close walls: 12.5 m"
    level: { facts: { confined: true } }
    script:
      - { time: 1, sound: walk, at: [-12.6, 0] }
      - { time: 2, sound: walk, at: [-12.5, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]
  - name: "a shout between them: 37.5 m"
    level: { facts: { confined: true } }
    script:
      - { time: 1, sound: shout, at: [-37.6, 0] }
      - { time: 2, sound: shout, at: [-37.5, 0] }
    expect: [{ guard: guard, becomes: alerted, time: 2, from: unaware }]
  - name: "a walk on a crowded jetty in rain: 7 m"
    level: { facts: { crowd: true, water: true, rain: true } }
    script:
      - { time: 1, sound: walk, at: [-7.1, 0] }
      - { time: 2, sound: walk, at: [-7, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]
  - name: "to an officer: 12.5 m"
    level: { guards: [{ id: guard, archetype: hulubalang, at: [0, 0] }] }
    script:
      - { time: 1, sound: walk, at: [-12.6, 0] }
      - { time: 2, sound: walk, at: [-12.5, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]
  - name: "to the head of guard, in rain: 10 m"
    level: { facts: { rain: true }, guards: [{ id: guard, archetype: ketua-pengawal, at: [0, 0] }] }
    script:
      - { time: 1, sound: walk, at: [-10.1, 0] }
      - { time: 2, sound: walk, at: [-10, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]
  - name: "a crowd round the guard and not the sound: 10 m"
    level: { regions: [{ rect: [-2, -2, 2, 2], facts: { crowd: true } }] }
    script:
      - { time: 1, sound: walk, at: [-10.1, 0] }
      - { time: 2, sound: walk, at: [-10, 0] }
    expect: [{ guard: guard, becomes: curious, time: 2, from: unaware }]

name: "S1: full detection ends in capture or alarm"
pack: ..
duration: 4
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
cases:
  - name: within reach the mission fails, with no alarm
    intruders: [{ id: hero, at: [1.5, 0] }]
    expect:
      - guard: g
        inOrder: [{ becomes: alert, time: 1.5 }, { becomes: mission-failed }]
      - { missionFailed: true, guard: g, intruder: hero, time: 1.5, tolerance: 0.034 }
      - { alarm: false }
  - name: just out of reach he raises the alarm
    duration: 2
    intruders: [{ id: hero, at: [1.6, 0] }]
    expect:
      - { guard: g, becomes: combat, time: 1.5 }
      - { alarm: true, time: 1.5, tolerance: 0.034, cause: { intruder: hero, sense: sight } }
      - { missionFailed: false }
  - name: a suspicious act needs no build-up
    intruders: [{ id: hero, at: [15, 0] }]
    script: [{ time: 0.5, intruder: hero, does: draw-weapon }]
    expect:
      - { guard: g, becomes: alert, time: 0.5, cause: { deed: draw-weapon } }
      - { alarm: true, time: 0.5 }
  - name: an act behind his back is not seen
    intruders: [{ id: hero, at: [-1, 0] }]
    script: [{ time: 0.5, intruder: hero, does: draw-weapon }]
    expect: [{ guard: g, never: curious }]
  - name: a killing within his reach is a capture, whatever else he sees and hears
    level:
      guards:
        - { id: g, archetype: guard, at: [0, 0] }
        - { id: victim, archetype: guard, at: [2, 0] }
    intruders: [{ id: hero, at: [1, 0] }]
    script:
      - { time: 0.5, intruder: hero, does: pistol, target: victim }
      - { time: 0.5, sound: gunshot, at: [-20, 0] }
      - { time: 2, sound: gunshot, at: [-2, 0] }
    expect:
      - { missionFailed: true, time: 0.5 }
      - { guard: g, is: mission-failed }
      - { alarm: false }
  - name: he runs down an intruder who stays in view after the alarm
    duration: 6
    intruders: [{ id: hero, at: [10, 0] }]
    expect:
      - inOrder:
          [{ alarm: true, time: 1.5 }, { guard: g, becomes: closing }, { missionFailed: true }]
  - name: a searcher needs the whole build-up to catch someone
    duration: 6
    intruders: [{ id: hero, at: [-35, -35] }]
    script:
      - { time: 1, alert: level }
      - { time: 3, guard: g, set: { at: [20, 20], facing: 0 } }
      - { time: 3, intruder: hero, set: { at: [21.2, 20] } }
    expect: [{ missionFailed: true, time: 4.5 }]
  - name: a searcher who loses him runs to where he was
    duration: 7
    intruders: [{ id: hero, at: [15, 0] }]
    script: [{ time: 3, intruder: hero, set: { at: [-35, -35] } }]
    expect:
      - { guard: g, becomes: hunting, from: closing, time: 3 }
      - { guard: g, at: [15, 0], within: 1.1, after: 3, sometime: true }
      - { missionFailed: false }
  - name: a body leads to a search that does not end
    duration: 200
    level:
      bodies: [{ id: corpse, at: [12, 0] }]
    expect:
      - guard: g
        inOrder: [{ becomes: body-found }, { becomes: alarm }, { becomes: search }]
      - { guard: g, is: alerted, after: 0.1 }
      - { guard: g, becomes: rounds }
  - name: he watches from the bank an intruder whom he cannot get at
    duration: 10
    level:
      walls: [{ rect: [5, -40, 8, 40], blocks: { sight: false } }]
    intruders: [{ id: hero, at: [10, 0] }]
    expect:
      - { guard: g, is: closing, at: [4.6, 0], within: 0.6, facing: 0, facingWithin: 10, after: 5 }
      - { missionFailed: false }

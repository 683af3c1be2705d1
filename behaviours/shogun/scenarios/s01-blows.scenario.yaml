name: "S1: a guard can be stunned, knocked out or killed in any state"
pack: ..
duration: 4
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: g, archetype: guard, at: [0, 0] }]
cases:
  - name: stunned, he senses nothing, and then raises the alarm
    duration: 7
    script:
      - { time: 1, does: stun, target: g }
      - { time: 2, does: stun, target: g }
      - { time: 3, sound: gunshot, at: [2, 0] }
    expect:
      - { guard: g, is: stunned, after: 1, before: 5.9 }
      - { alarm: true, time: 6, count: 1 }
  - name: knocked out, he wakes after 40 s and looks about
    duration: 50
    script:
      - { time: 1, does: knock-out, target: g }
      - { time: 20, does: knock-out, target: g }
    expect:
      - { guard: g, is: none, after: 1, before: 40.9 }
      - { guard: g, becomes: investigate, time: 41 }
      - { guard: g, is: patrol }
      - { alarm: false }
  - name: he wakes into a search if the alarm has been raised
    duration: 42
    script:
      - { time: 1, does: knock-out, target: g }
      - { time: 5, alert: level }
    expect: [{ guard: g, becomes: search, from: knocked-out, time: 41 }]
  - name: the dead stay dead until the game removes them
    script:
      - { time: 1, does: kill, target: g }
      - { time: 2, does: knock-out, target: g }
      - { time: 3, does: remove, target: g }
      - { time: 3.5, does: kill, target: g }
    expect:
      - { guard: g, is: dead, after: 1, before: 2.9 }
      - { guard: g, is: removed, after: 3 }
      - { things: body, count: 0 }
  - name: knock-out while stunned
    script:
      - { time: 1, does: stun, target: g }
      - { time: 2, does: knock-out, target: g }
    expect: [{ guard: g, becomes: knocked-out, from: stunned, time: 2 }]
  - name: kill while stunned
    script:
      - { time: 1, does: stun, target: g }
      - { time: 2, does: kill, target: g }
    expect: [{ guard: g, becomes: dead, from: stunned, time: 2 }]
  - name: remove while stunned
    script:
      - { time: 1, does: stun, target: g }
      - { time: 2, does: remove, target: g }
    expect: [{ guard: g, becomes: removed, from: stunned, time: 2 }]
  - name: kill while knocked-out
    script:
      - { time: 1, does: knock-out, target: g }
      - { time: 2, does: kill, target: g }
    expect: [{ guard: g, becomes: dead, from: knocked-out, time: 2 }]
  - name: remove while knocked-out
    script:
      - { time: 1, does: knock-out, target: g }
      - { time: 2, does: remove, target: g }
    expect: [{ guard: g, becomes: removed, from: knocked-out, time: 2 }]
  - name: stun while he holds an intruder
    intruders: [{ id: hero, at: [1, 0] }]
    script: [{ time: 2, does: stun, target: g }]
    expect: [{ guard: g, becomes: stunned, from: mission-failed, time: 2 }]
  - name: knock-out while he holds an intruder
    intruders: [{ id: hero, at: [1, 0] }]
    script: [{ time: 2, does: knock-out, target: g }]
    expect: [{ guard: g, becomes: knocked-out, from: mission-failed, time: 2 }]
  - name: kill while he holds an intruder
    intruders: [{ id: hero, at: [1, 0] }]
    script: [{ time: 2, does: kill, target: g }]
    expect: [{ guard: g, becomes: dead, from: mission-failed, time: 2 }]
  - name: remove while he holds an intruder
    intruders: [{ id: hero, at: [1, 0] }]
    script: [{ time: 2, does: remove, target: g }]
    expect: [{ guard: g, becomes: removed, from: mission-failed, time: 2 }]

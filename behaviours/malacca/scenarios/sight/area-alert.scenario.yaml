name: M7 An area alert skips Curious
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  zones: [{ id: yard, rect: [-40, -40, 40, 40] }]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 3
script: [{ time: 0, alert: yard }]
cases:
  - name: a sighting at the very edge
    intruders: [{ id: hero, at: [-38, -38] }]
    script: [{ time: 1, intruder: hero, set: { at: [16, 0] } }]
    expect:
      - { guard: guard, becomes: alerted, time: 1 }
      - { guard: guard, never: curious }
  - name: just beyond it
    intruders: [{ id: hero, at: [16.1, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: a faint sound
    script: [{ time: 1, sound: lock-pick, at: [-4, 0] }]
    expect:
      - { guard: guard, becomes: alerted, time: 1 }
      - { guard: guard, never: curious }
  - name: one out of earshot
    script: [{ time: 1, sound: lock-pick, at: [-4.1, 0] }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: an alert next door changes nothing
    level:
      zones:
        - { id: yard, rect: [20, -40, 40, 40] }
        - { id: street, rect: [-40, -40, 20, 40] }
    script: [{ time: 1, sound: lock-pick, at: [-4, 0] }]
    expect:
      - { guard: guard, becomes: curious, time: 1 }
      - { guard: guard, never: alerted }
  - name: just before it lapses
    duration: 121
    script: [{ time: 119.8, sound: lock-pick, at: [-4, 0] }]
    expect: [{ guard: guard, becomes: alerted, time: 119.8, from: unaware }]
  - name: just after
    duration: 121
    script: [{ time: 120.2, sound: lock-pick, at: [-4, 0] }]
    expect:
      - { guard: guard, becomes: curious, time: 120.2 }
      - { guard: guard, never: alerted }

name: Prints across the field draw its guard into the kitchen garden, and an ambush
pack: ..
level: ../levels/snow-village.level.yaml
duration: 25
intruders:
  - { id: hero, at: [15, 2], gait: crouch }
script:
  - { time: 0, intruder: hero, moveTo: [17, 15], via: [[17, 9]], speed: 1.4 }
  - { time: 18, intruder: hero, does: knock-out, target: field-guard }
  - { time: 19, intruder: hero, does: hide-body, target: field-guard }
expect:
  - { guard: field-guard, becomes: knocked-out, from: investigate }
  - { guard: field-guard, distance: { to: hero, max: 2 }, time: 18 }
  - { missionFailed: false }
  - { alarm: false }

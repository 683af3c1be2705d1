name: Creeping straight for the goal gets a player noticed
pack: ../..
level: ../../levels/palace.level.yaml
duration: 60
expect: [{ guard: "*", becomes: curious }]
cases:
  - name: palace
    level: ../../levels/palace.level.yaml
    duration: 60
    intruders: [{ id: hero, at: [8, 4.5], gait: crouch }]
    script: [{ time: 0, intruder: hero, moveTo: [28, 40] }]
  - name: upeh
    level: ../../levels/upeh.level.yaml
    duration: 120
    intruders: [{ id: hero, at: [3, 34], gait: crouch }]
    script: [{ time: 0, intruder: hero, moveTo: [91, 60] }]
  - name: gedung
    level: ../../levels/gedung.level.yaml
    duration: 100
    intruders: [{ id: hero, at: [3, 3], gait: crouch }]
    script: [{ time: 0, intruder: hero, moveTo: [61, 53] }]
  - name: citadel
    level: ../../levels/citadel.level.yaml
    duration: 100
    intruders: [{ id: hero, at: [4, 3], gait: crouch }]
    script: [{ time: 0, intruder: hero, moveTo: [35, 92] }]
  - name: hinterlands
    level: ../../levels/hinterlands.level.yaml
    duration: 120
    intruders: [{ id: hero, at: [3, 24], gait: crouch }]
    script: [{ time: 0, intruder: hero, moveTo: [123, 46] }]

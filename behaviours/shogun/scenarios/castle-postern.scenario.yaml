name: A doused torch and a careless shot at the postern
pack: ..
level: ../levels/torchlit-castle.level.yaml
duration: 40
intruders:
  - { id: hero, at: [5, 15.5], gait: crouch }
script:
  - { time: 1, intruder: hero, does: douse, target: postern-torch }
  - { time: 6, intruder: hero, does: pistol, target: postern-guard }
expect:
  - inOrder:
      - { guard: postern-guard, becomes: investigate }
      - { guard: bailey-torch, becomes: suspicious, cause: { sound: gunshot } }
      - { alarm: true, cause: { thing: postern-guard } }
      - { missionFailed: true }
  - { guard: groom, present: false }
  - { guards: samurai, count: 3 }

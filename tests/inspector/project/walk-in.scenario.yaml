name: He walks into view
pack: ./yard
level: yard/levels/yard.level.yaml
duration: 30
intruders:
  - { id: hero, at: [-14, 0] }
script:
  - { time: 1, intruder: hero, moveTo: [-6, 0] }

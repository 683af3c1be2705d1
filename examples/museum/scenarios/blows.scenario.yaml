name: Any blow puts anyone out for the night
pack: ..
duration: 1
level:
  bounds: [-30, -30, 30, 30]
  guards:
    - { id: camera, archetype: camera, at: [0, 0] }
    - { id: dog, archetype: dog, at: [0, 5] }
    - { id: watchman, archetype: watchman, at: [0, 10] }
expect: [{ guard: "*", is: down }]
cases:
  - name: kill
    script:
      - { time: 0, does: kill, target: camera }
      - { time: 0, does: kill, target: dog }
      - { time: 0, does: kill, target: watchman }
  - name: knock-out
    script:
      - { time: 0, does: knock-out, target: camera }
      - { time: 0, does: knock-out, target: dog }
      - { time: 0, does: knock-out, target: watchman }
  - name: remove
    script:
      - { time: 0, does: remove, target: camera }
      - { time: 0, does: remove, target: dog }
      - { time: 0, does: remove, target: watchman }

# The comrade will not go for a bell. He is there to keep a street guard from panic.
name: A guard in Combat takes over the errand of a man killed before his eyes
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  facts: { water: true }
  devices: [{ id: bell, kind: bell, at: [-20, 0] }]
  guards:
    - { id: claimant, archetype: pengawal-istana, at: [0, 0], facing: 180 }
    - { id: comrade, archetype: pengawal-istana, at: [3, 3], numbers: { deviceRange: 0 } }
duration: 12
script:
  - { time: 1, sound: latch-break, at: [-6, 0] }
  - { time: 1.2, guard: guard, send: attacked, at: [-9, 0] }
  - { time: 1.6, does: kill, target: claimant }
expect:
  - { guard: guard, is: combat, time: 1.5 }
  - { signal: bell, guard: guard }
cases:
  - name: pengawal-pasar
    script:
      - { time: 0, addGuard: { id: guard, archetype: pengawal-pasar, at: [3, 0], facing: 180 } }
  - name: laskar-sungai
    script:
      - { time: 0, addGuard: { id: guard, archetype: laskar-sungai, at: [3, 0], facing: 180 } }
  - name: pengawal-gedung
    script:
      - { time: 0, addGuard: { id: guard, archetype: pengawal-gedung, at: [3, 0], facing: 180 } }
  - name: ketua-pengawal
    script:
      - { time: 0, addGuard: { id: guard, archetype: ketua-pengawal, at: [3, 0], facing: 180 } }
  - name: pengawal-istana
    script:
      - { time: 0, addGuard: { id: guard, archetype: pengawal-istana, at: [3, 0], facing: 180 } }
  - name: hulubalang
    script: [{ time: 0, addGuard: { id: guard, archetype: hulubalang, at: [3, 0], facing: 180 } }]

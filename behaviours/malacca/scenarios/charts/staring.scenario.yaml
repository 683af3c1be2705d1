# His count to Combat is made endless, so that only the 45 s are in play.
name: An Alerted guard does not calm down while the intruder is in view
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: []
duration: 96
intruders: [{ id: hero, at: [5, 0] }]
script:
  - { time: 0.1, guard: guard, send: loudSound }
  - { time: 50, removeIntruder: hero }
expect: [{ guard: guard, becomes: unaware, time: 95, count: 1 }]
cases:
  - name: pengawal-pasar
    script:
      - {
          time: 0,
          addGuard:
            { id: guard, archetype: pengawal-pasar, at: [0, 0], numbers: { toCombat: 999 } },
        }
  - name: laskar-sungai
    script:
      - {
          time: 0,
          addGuard: { id: guard, archetype: laskar-sungai, at: [0, 0], numbers: { toCombat: 999 } },
        }
  - name: pengawal-gedung
    script:
      - {
          time: 0,
          addGuard:
            { id: guard, archetype: pengawal-gedung, at: [0, 0], numbers: { toCombat: 999 } },
        }
  - name: ketua-pengawal
    script:
      - {
          time: 0,
          addGuard:
            { id: guard, archetype: ketua-pengawal, at: [0, 0], numbers: { toCombat: 999 } },
        }
  - name: pengawal-istana
    script:
      - {
          time: 0,
          addGuard:
            { id: guard, archetype: pengawal-istana, at: [0, 0], numbers: { toCombat: 999 } },
        }
  - name: hulubalang
    script:
      - {
          time: 0,
          addGuard: { id: guard, archetype: hulubalang, at: [0, 0], numbers: { toCombat: 999 } },
        }

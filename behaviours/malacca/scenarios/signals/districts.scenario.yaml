name: M17 Each district raises the alarm in its own way
pack: ../..
level: ../../levels/upeh.level.yaml
duration: 25
cases:
  - name: the Citadel's gongs and torches
    level: ../../levels/citadel.level.yaml
    script: [{ time: 1, sound: latch-break, at: [42, 14] }]
    expect:
      - { signal: lower-gong }
      - { signal: lower-torch }
      - { signal: upper-torch }
      - { alerts: [lower-tier, middle-tier, upper-tier] }
  - name: a shout is lost in Upeh's crowd
    duration: 3
    script: [{ time: 1, sound: latch-break, at: [20, 35] }]
    expect:
      - { guard: bazaar-warden, becomes: alerted, time: 1 }
      - { event: sound, with: { sound: shout, by: bazaar-warden, radius: 15 } }
      - { guard: [stalls-warden, quay-warden], is: unaware, after: 0 }
  - name: Upeh's warehouses have a bell
    script: [{ time: 1, sound: latch-break, at: [86, 24] }]
    expect:
      - { signal: warehouse-bell }
      - { alarm: warehouses }
  - name: Gedung's vaults echo
    level: ../../levels/gedung.level.yaml
    duration: 3
    script: [{ time: 1, sound: latch-break, at: [13, 20] }]
    expect:
      - { event: sound, with: { sound: shout, by: spice-round, radius: 37.5 } }
      - { guard: counting-door, becomes: alerted, time: 1 }
  - name: the Hinterlands send runners
    level: ../../levels/hinterlands.level.yaml
    script: [{ time: 1, sound: latch-break, at: [78, 24] }]
    expect:
      - { signal: false }
      - { event: message, with: { event: dispatched } }
      - { alarm: crossing, after: 8 }

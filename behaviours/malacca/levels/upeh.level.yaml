name: Upeh market and jetties
description: >-
  Cross the port by day and read the toll book in the customs house. A shout dies in the crowd, but
  the warehouses have a bell. A porter passes the wardens, though not the men who know his face.
bounds: [0, 0, 100, 70]
start: [3, 34]
goal: [91, 60]
facts: { district: upeh }

zones:
  - { id: market, rect: [0, 0, 62, 70] }
  - { id: warehouses, rect: [62, 0, 100, 70] }

regions:
  - { id: river, rect: [0, 0, 100, 16], facts: { water: true, deep: true } }
  - { id: quay, rect: [0, 16, 100, 19], facts: { water: true, decked: true, crowd: true } }
  - id: fish-jetty
    rect: [20, 8, 23, 16]
    facts: &jetty { deep: false, decked: true, crowd: true, idleOk: true }
  - { id: ferry-jetty, rect: [44, 7, 47, 16], facts: *jetty }
  - { id: spice-jetty, rect: [76, 8, 79, 16], facts: *jetty }
  - { id: quay-lane, rect: [0, 19, 62, 24], facts: { crowd: true } }
  - { id: bazaar, rect: [16, 32, 58, 56], facts: { crowd: true } }
  - { id: food-stalls, rect: [17, 48, 27, 55], facts: { idleOk: true } }
  - { id: back-alley, rect: [0, 65, 62, 70], facts: { dark: true } }
  - { id: pepper-store, rect: [66, 26, 80, 38], facts: { dark: true, confined: true } }
  - { id: customs-yard, rect: [72, 44, 100, 70], facts: { sensitive: true } }
  - { id: customs-house, rect: [80, 52, 94, 63], facts: { dark: true, confined: true } }

walls:
  # Shophouses between the quay and the bazaar.
  - { rect: [0, 24, 14, 31] }
  - { rect: [17, 24, 33, 31] }
  - { rect: [37, 24, 50, 31] }
  - { rect: [53, 24, 62, 31] }
  # The Tamil quarter, west of the bazaar.
  - { rect: [6, 37, 14, 46] }
  - { rect: [0, 49, 11, 62] }
  # Shophouses that back on to the alley.
  - { rect: [14, 57, 29, 65] }
  - { rect: [32, 57, 46, 65] }
  - { rect: [49, 61, 60, 65] }
  # Stalls.
  - { rect: [22, 37, 28, 39] }
  - { rect: [32, 37, 38, 39] }
  - { rect: [43, 37, 50, 39] }
  - { rect: [22, 44, 28, 46] }
  - { rect: [43, 44, 50, 46] }
  - { rect: [30, 50, 36, 52] }
  - { rect: [41, 50, 47, 52] }
  # The money-changers' row closes the east side.
  - { rect: [59, 35, 63, 52] }
  # The pepper store is open at both ends. The cloth store is locked.
  - { points: [[71.5, 26], [66, 26], [66, 38], [75, 38]] }
  - { points: [[74.5, 26], [80, 26], [80, 38], [78, 38]] }
  - { rect: [68, 30, 72, 32] }
  - { rect: [75, 33, 78, 34.5] }
  - { rect: [85, 26, 97, 38] }
  # Cargo on the quay.
  - { rect: [66, 19.5, 69, 21.5] }
  - { rect: [90, 19.5, 94, 21.5] }
  # The customs yard has a gate in the south and a gap in its fence by the alley.
  - { points: [[81, 44], [72, 44], [72, 65.5]] }
  - { points: [[72, 68], [72, 70]] }
  - { points: [[85, 44], [100, 44]] }
  - { rect: [74, 57, 76, 62] }
  # The customs house, with a back door for the clerks.
  - { points: [[84, 52], [80, 52], [80, 63], [82, 63]] }
  - { points: [[86.5, 52], [94, 52], [94, 63], [84, 63]] }
  - { points: [[88, 52], [88, 59.5]] }

devices:
  - { id: warehouse-bell, kind: bell, at: [82.5, 25] }
  - { id: customs-bell, kind: bell, at: [88, 46] }

posts:
  - { id: watch-house, at: [54, 59.5], sends: { archetype: pengawal-pasar, count: 2 } }
  - { id: porters-lodge, at: [98.5, 40], sends: { archetype: pengawal-gedung, count: 2 } }

exits:
  - { id: west-road, at: [1, 21.5] }

hidingPlaces:
  - { id: dye-vats, at: [2, 46], quality: 0.7 }
  - { id: alley-end, at: [2, 67], quality: 0.8 }
  - { id: pepper-sacks, at: [67.5, 36], quality: 0.9 }
  - { id: seized-goods, at: [73, 59.5], quality: 0.8 }

guards:
  - id: bazaar-warden
    archetype: pengawal-pasar
    at: [19, 34]
    route:
      - { at: [19, 34], pause: 3, facing: 45 }
      - { at: [40.5, 34], pause: 2, facing: 90 }
      - { at: [40.5, 42], pause: 5, facing: 0 }
      - { at: [19, 41.5], pause: 2, facing: 90 }
  - id: stalls-warden
    archetype: pengawal-pasar
    at: [55, 54.5]
    facing: 180
    route:
      - { at: [55, 54.5], pause: 3, facing: 225 }
      - { at: [22, 54], pause: 8, facing: 270 }
      - [29, 48]
      - [54, 48]
  - id: alley-warden
    archetype: pengawal-pasar
    at: [66, 56]
    facing: 90
    route:
      - { at: [66, 56], pause: 6, facing: 270 }
      - { at: [66, 67.5], pause: 2, facing: 0 }
      - { at: [47.5, 67.5], pause: 4, facing: 180 }
      - [47.5, 56]
  - id: quay-warden
    archetype: pengawal-pasar
    at: [56, 21.5]
    facing: 180
    route:
      - { at: [56, 21.5], pause: 3, facing: 180 }
      - [45.5, 20]
      - { at: [45.5, 10], pause: 5, facing: 270 }
      - [45.5, 20]
      - { at: [18, 21.5], pause: 4, facing: 270 }
  - id: lead-boat
    archetype: laskar-sungai
    at: [26, 11]
    partner: second-boat
    route:
      - { at: [26, 11], pause: 5, facing: 160 }
      - { at: [41, 11], pause: 5, facing: 20 }
      - { at: [73, 11], pause: 5, facing: 20 }
      - [46, 4.5]
  - id: second-boat
    archetype: laskar-sungai
    at: [28, 8]
    route:
      - { at: [28, 8], pause: 5, facing: 90 }
      - { at: [39, 8], pause: 5, facing: 90 }
      - { at: [71, 8], pause: 5, facing: 90 }
      - [48, 2]
  - { id: pepper-door, archetype: pengawal-gedung, at: [75.5, 24.8], facing: 250 }
  - id: warehouse-round
    archetype: pengawal-gedung
    at: [82.5, 23]
    facing: 90
    route:
      - { at: [82.5, 23], pause: 4, facing: 0 }
      - { at: [82.5, 41], pause: 2, facing: 0 }
      - { at: [64.5, 41], pause: 4, facing: 90 }
      - [64.5, 23]
  - { id: customs-gate, archetype: pengawal-gedung, traits: sentry, at: [85.5, 43], facing: 200 }
  - id: customs-round
    archetype: pengawal-gedung
    at: [78, 49]
    route:
      - { at: [78, 49], pause: 5, facing: 315 }
      - [97, 49]
      - { at: [97, 66.5], pause: 3, facing: 180 }
      - { at: [78, 66.5], pause: 3, facing: 180 }
  - id: betel-seller
    archetype: mata-mata-perisik
    traits: at-crossing
    at: [76, 46]
    facing: 340
  - id: idle-porter
    archetype: mata-mata-perisik
    traits: recurring
    at: [35, 42]
    route:
      - { at: [35, 42], pause: 30, facing: 180 }
      - { at: [52, 18], pause: 30, facing: 180 }
      - { at: [69, 64], pause: 30, facing: 45 }

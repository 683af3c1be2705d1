name: The tin road
description: >-
  Follow the road inland through the rain, over the stream, to the courier's satchel in the
  stockade. There are no bells out here. Each picket sends a runner, who has a long way to go.
bounds: [0, 0, 130, 56]
start: [3, 24]
goal: [123, 46]
facts: { district: hinterlands, rain: true }

zones:
  - { id: village, rect: [0, 0, 48, 56] }
  - { id: crossing, rect: [48, 0, 92, 56] }
  - { id: stockade, rect: [92, 0, 130, 56] }

regions:
  - { id: paddy, rect: [14, 2, 44, 16], facts: { water: true } }
  - { id: rest-house-yard, rect: [20, 30, 40, 42], facts: { sensitive: true, idleOk: true } }
  - id: stream
    points: [[62, 0], [70, 0], [69, 20], [69, 32], [73, 56], [65, 56], [61, 32], [61, 20]]
    facts: { water: true, deep: true }
  - { id: bridge, rect: [60, 24, 70, 28], facts: { water: true, deep: false, decked: true } }
  - { id: ford, rect: [63, 49, 74, 53], facts: { deep: false } }
  - id: north-forest
    points: [[42, 56], [46, 38], [60, 36], [63, 56]]
    facts: { dark: true }
  - id: deep-forest
    points: [[74, 56], [71, 36], [90, 38], [100, 44], [100, 56]]
    facts: { dark: true }
  - { id: courier-hut, rect: [118, 41, 126, 49], facts: { dark: true } }

walls:
  # The village: houses, a rice barn and the rest house.
  - { rect: [8, 30, 14, 36] }
  - { rect: [10, 43, 17, 49] }
  - { rect: [16, 18, 21, 22] }
  - { rect: [25, 35, 35, 41] }
  - { rect: [36, 18, 40, 22] }
  # Jungle too thick to walk through.
  - { points: [[48, 0], [58, 0], [57, 14], [52, 19], [47, 12]], solid: true }
  - { points: [[76, 0], [104, 0], [100, 14], [88, 19], [77, 15]], solid: true }
  - { points: [[80, 34], [90, 33], [94, 39], [86, 44], [79, 41]], solid: true }
  - { points: [[20, 56], [22, 50], [38, 48], [42, 56]], solid: true }
  # Bamboo hides a man, and he can push through it.
  - { points: [[47, 33], [56, 34]], blocks: &bamboo { walking: false, sound: false } }
  - { points: [[55, 42], [58, 48]], blocks: *bamboo }
  - { points: [[77, 45], [79, 51]], blocks: *bamboo }
  - { points: [[95, 43], [97, 50]], blocks: *bamboo }
  # The toll hut at the bridge.
  - { rect: [72, 19, 76, 23] }
  # The stockade, with its gate to the road and a gap where the stakes have rotted.
  - { points: [[104, 28], [104, 51.5], [108, 51.5]] }
  - { points: [[110, 51.5], [128, 51.5], [128, 18], [104, 18], [104, 24]] }
  - { rect: [114, 20, 126, 25] }
  - { rect: [108, 36, 113, 44] }
  - { points: [[120.5, 41], [118, 41], [118, 49], [126, 49], [126, 41], [122.5, 41]] }

posts:
  - { id: headmans-house, at: [15.5, 33], sends: { archetype: pengawal-pasar } }
  - { id: longhouse, at: [120, 26.5], sends: { archetype: pengawal-istana, count: 3 } }

exits:
  - { id: road-to-town, at: [1, 26] }

hidingPlaces:
  - { id: under-barn, at: [18.5, 17], quality: 0.7 }
  - { id: fallen-tree, at: [52, 46], quality: 0.9 }
  - { id: buttress-roots, at: [88, 50], quality: 0.9 }
  - { id: tin-ingots, at: [106, 40], quality: 0.7 }

guards:
  - id: village-warden
    archetype: pengawal-pasar
    at: [18, 26]
    route:
      - { at: [18, 26], pause: 5, facing: 45 }
      - { at: [43, 26], pause: 5, facing: 0 }
      - { at: [41, 44], pause: 3, facing: 45 }
      - [21, 45]
  - { id: pedlar, archetype: mata-mata-perisik, at: [30, 32], facing: 270, wander: 3 }
  - id: toll-keeper
    archetype: pengawal-istana
    at: [71.5, 25]
    facing: 180
    partner: toll-runner
  - id: toll-runner
    archetype: pengawal-istana
    at: [74, 29]
    route:
      - { at: [74, 29], pause: 15, facing: 200 }
      - { at: [75.5, 43], pause: 6, facing: 120 }
  - id: lead-boat
    archetype: laskar-sungai
    at: [64, 33]
    facing: 80
    partner: second-boat
    route:
      - { at: [64, 33], pause: 12, facing: 250 }
      - { at: [66.5, 46], pause: 5, facing: 110 }
  - id: second-boat
    archetype: laskar-sungai
    at: [66.5, 32]
    facing: 80
    route:
      - { at: [66.5, 32], pause: 12, facing: 290 }
      - { at: [69, 45], pause: 5, facing: 60 }
  - id: road-patrol
    archetype: pengawal-istana
    at: [99, 26]
    facing: 180
    route:
      - { at: [99, 26], pause: 4, facing: 180 }
      - { at: [80, 26], pause: 6, facing: 180 }
      - [97, 30]
      - { at: [101, 47], pause: 4, facing: 150 }
  - id: stockade-captain
    archetype: hulubalang
    traits: sentry
    named: true
    at: [105, 26]
    facing: 180
  - id: stockade-round
    archetype: pengawal-istana
    traits: own-beat
    at: [116, 30]
    route:
      - { at: [116, 30], pause: 8, facing: 200 }
      - { at: [123, 37], pause: 4, facing: 100 }
      - { at: [115.5, 47.5], pause: 3, facing: 150 }
      - [106, 47]
      - [106, 32]

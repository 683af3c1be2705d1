name: The Citadel by night
description: >-
  Climb three tiers to the scribes' archive, between the treasury and the Sultan's quarters. Those
  two and the command post are hard lines. Gongs rouse a tier, and torches pass the word to the next.
bounds: [0, 0, 80, 96]
start: [4, 3]
goal: [35, 92]
facts: { night: true }

shifts: # short enough to watch twice through before moving
  - { id: first-watch, lasts: 90 }
  - { id: second-watch, lasts: 90 }

zones:
  - { id: lower-tier, rect: [0, 0, 80, 38], facts: { district: citadel-outer } }
  - { id: middle-tier, rect: [0, 38, 80, 68], facts: { district: citadel-inner } }
  - { id: upper-tier, rect: [0, 68, 80, 96], facts: { district: citadel-inner } }

regions:
  - { id: petitioners-pavilion, rect: [22, 16, 32, 24], facts: { idleOk: true, sensitive: true } }
  - { id: command-post, rect: [56, 50, 70, 62], facts: &hardLine { hardLine: true } }
  - { id: treasury, rect: [8, 80, 24, 94], facts: *hardLine }
  # The Sultan's quarters are in two parts, each held by its own man.
  - { id: royal-antechamber, rect: [46, 80, 58, 94], facts: *hardLine }
  - { id: royal-bedchamber, rect: [58, 80, 74, 94], facts: *hardLine }
  - { id: archive, rect: [29, 84, 41, 94], facts: { confined: true } }

walls:
  # The three rings are lower than the towers. Each has a gate, and a humbler way through.
  - { rect: [0, 8, 12, 9], height: 4 }
  - { rect: [14, 8, 37, 9], height: 4 }
  - { rect: [43, 8, 80, 9], height: 4 }
  - { rect: [0, 37.5, 37, 38.5], height: 4 }
  - { rect: [43, 37.5, 74, 38.5], height: 4 }
  - { rect: [76, 37.5, 80, 38.5], height: 4 }
  - { rect: [0, 67.5, 37, 68.5], height: 4 }
  - { rect: [43, 67.5, 80, 68.5], height: 4 }
  # Towers.
  - { rect: [48, 9, 53, 14], height: 5 }
  - { rect: [26, 38.5, 31, 43.5], height: 5 }
  - { rect: [48, 68.5, 53, 73.5], height: 5 }
  # The lower tier: the petitioners' screen, the secretariat, the kitchens and the elephant lines.
  - { points: [[22, 16], [22, 24], [32, 24]], height: 3 }
  - { rect: [5, 20, 16, 31], height: 4 }
  - { rect: [50, 22, 62, 30], height: 4 }
  - { rect: [67, 16, 76, 28], height: 4 }
  # The middle tier: the audience hall, the armoury, the command post, and a gallery over the wall.
  - { rect: [30, 50, 48, 59], height: 4 }
  - { rect: [12, 46, 21, 54], height: 4 }
  - { points: [[56, 54.5], [56, 50], [70, 50], [70, 62], [56, 62], [56, 57.5]], height: 4 }
  - { rect: [2, 64, 6, 72], height: 4 }
  # The upper tier: the treasury, the archive, the Sultan's quarters and a garden wall.
  - { points: [[14.5, 80], [8, 80], [8, 94], [24, 94], [24, 80], [17.5, 80]], height: 4 }
  - { points: [[34, 84], [29, 84], [29, 94], [41, 94], [41, 84], [36, 84]], height: 4 }
  - { rect: [31.5, 88, 38.5, 89], height: 3 }
  - { points: [[50.5, 80], [46, 80], [46, 94], [74, 94], [74, 80], [53.5, 80]], height: 4 }
  - { points: [[58, 80], [58, 86]], height: 4 }
  - { points: [[58, 88], [58, 94]], height: 4 }
  - { rect: [20, 73, 28, 74], height: 2.5 }

floors:
  - { id: lower-tower, rect: [48, 9, 53, 14], height: 5 }
  - { id: middle-tower, rect: [26, 38.5, 31, 43.5], height: 5 }
  - { id: upper-tower, rect: [48, 68.5, 53, 73.5], height: 5 }
  - { id: servants-gallery, rect: [2, 64, 6, 72], height: 4 }

stairs:
  - { id: lower-tower-stair, from: [61, 11.5, 0], to: [53, 11.5, 5] }
  - { id: middle-tower-stair, from: [18, 41, 0], to: [26, 41, 5] }
  - { id: upper-tower-stair, from: [61, 71, 0], to: [53, 71, 5] }
  - { id: gallery-south, from: [4, 57, 0], to: [4, 64, 4] }
  - { id: gallery-north, from: [4, 79, 0], to: [4, 72, 4] }

doors:
  - { id: water-gate, points: [[12, 8.5], [14, 8.5]], open: true, height: 4 }
  - { id: kitchen-door, points: [[74, 38], [76, 38]], open: true, height: 4 }
  - { id: bedchamber-door, points: [[58, 86], [58, 88]], open: true, height: 4 }

lights: # each gate is lit, and each hard line's threshold, so that neither is a surprise
  - { id: lower-gate-lamp, at: [40, 6], radius: 7 }
  - { id: middle-gate-lamp, at: [40, 35], radius: 7 }
  - { id: upper-gate-lamp, at: [40, 65], radius: 6 }
  - { id: kitchen-fire, at: [65, 33], radius: 4 }
  - { id: command-lamp, at: [55, 56], radius: 4 }
  - { id: treasury-lamp, at: [16, 79], radius: 3 }
  - { id: royal-lamp, at: [52, 79], radius: 4 }

devices:
  - { id: lower-gong, kind: gong, at: [40, 24] }
  - { id: middle-gong, kind: gong, at: [51, 46] }
  - { id: upper-gong, kind: gong, at: [43, 77] }
  - { id: lower-torch, kind: torch, at: [50, 12.5, 5] }
  - { id: middle-torch, kind: torch, at: [29, 41.5, 5] }
  - { id: upper-torch, kind: torch, at: [50, 70, 5] }

posts:
  - { id: lower-barracks, at: [78, 12] }
  - id: officers-lines
    at: [77, 64]
    sends: [{ archetype: hulubalang }, { archetype: pengawal-istana, count: 2 }]

hidingPlaces:
  - { id: behind-secretariat, at: [2.5, 26], quality: 0.8 }
  - { id: fodder, at: [78, 26], quality: 0.9 }
  - { id: behind-armoury, at: [10, 50], quality: 0.7 }
  - { id: archive-passage, at: [26.5, 92], quality: 0.8 }

guards:
  # The lower tier. The gate stands empty while the relief walks over from the barracks.
  - id: gate-first-watch
    archetype: pengawal-istana
    traits: sentry
    when: { shift: first-watch }
    at: [38, 7]
    facing: 250
  - id: gate-second-watch
    archetype: pengawal-istana
    traits: sentry
    when: { shift: second-watch }
    at: [38, 7]
    facing: 250
  - id: lower-torch-keeper
    archetype: pengawal-istana
    numbers: &keeper { leash: 3 } # he stays on his tower
    at: [51, 11, 5]
    facing: 270
  - id: west-court
    archetype: pengawal-istana
    at: [19, 13]
    route:
      - { at: [19, 13], pause: 4, facing: 200 }
      - { at: [19, 34], pause: 2, facing: 180 }
      - [35, 28]
      - [35, 13]
    routes:
      - when: { shift: second-watch }
        route:
          - { at: [19, 16], pause: 2, facing: 270 }
          - [2.5, 16]
          - { at: [2.5, 34], pause: 4, facing: 0 }
          - [19, 34]
  - id: east-court
    archetype: pengawal-istana
    at: [46, 18]
    route:
      - { at: [46, 18], pause: 3, facing: 180 }
      - [64.5, 18]
      - { at: [64.5, 33], pause: 5, facing: 20 }
      - [46, 33]
    routes:
      - when: { shift: second-watch }
        route:
          - { at: [46, 33], pause: 4, facing: 270 }
          - { at: [73, 33], pause: 4, facing: 60 }
  - { id: petitioner, archetype: mata-mata-perisik, traits: at-crossing, at: [31, 17], facing: 0 }
  - { id: middle-gate, archetype: hulubalang, traits: sentry, at: [40, 37], facing: 270 }

  # The middle tier.
  - id: middle-torch-keeper
    archetype: pengawal-istana
    numbers: *keeper
    at: [28, 40, 5]
    facing: 270
  - id: hall-round
    archetype: pengawal-istana
    traits: own-beat
    at: [26, 47]
    route:
      - { at: [26, 47], pause: 3, facing: 180 }
      - { at: [52, 43], pause: 3, facing: 0 }
      - [51, 62]
      - { at: [26, 62], pause: 3, facing: 180 }
    routes:
      - when: { shift: second-watch }
        route:
          - [26, 58]
          - { at: [9, 58], pause: 5, facing: 150 }
          - [9, 44]
          - { at: [24, 45], pause: 3, facing: 0 }
  - id: east-yard
    archetype: pengawal-istana
    traits: own-beat
    at: [74, 58]
    facing: 270
    route:
      - { at: [74, 58], pause: 6, facing: 90 }
      - { at: [74, 45], pause: 3, facing: 270 }
      - { at: [59, 45], pause: 3, facing: 180 }
      - [73, 46]
  - { id: commander, archetype: hulubalang, traits: sentry, named: true, at: [66, 56], facing: 180 }
  - { id: command-sentinel, archetype: pengawal-dalam, at: [57.5, 58.5], facing: 200 }

  # The upper tier.
  - id: upper-gate
    archetype: hulubalang
    traits: sentry
    named: true
    at: [40, 68.8]
    facing: 270
  - id: upper-torch-keeper
    archetype: pengawal-istana
    numbers: *keeper
    at: [51, 71, 5]
    facing: 300
  - id: garden-round
    archetype: pengawal-istana
    traits: own-beat
    at: [35, 80]
    facing: 180
    route:
      - { at: [35, 80], pause: 4, facing: 90 }
      - { at: [11, 76.5], pause: 4, facing: 180 }
      - [16, 71]
      - [33, 71]
    routes:
      - when: { shift: second-watch }
        route:
          - { at: [27, 78], pause: 5, facing: 180 }
          - { at: [66, 77], pause: 5, facing: 0 }
  - { id: treasury-sentinel, archetype: pengawal-dalam, at: [16, 83], facing: 270 }
  - { id: antechamber-sentinel, archetype: pengawal-dalam, at: [52, 83], facing: 270 }
  - { id: bedchamber-sentinel, archetype: pengawal-dalam, at: [61, 87], facing: 180 }

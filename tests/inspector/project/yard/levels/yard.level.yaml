name: The yard
bounds: [-20, -15, 20, 15]
start: [-14, 0]
goal: [17, 12]
zones:
  - { id: west, rect: [-20, -15, 8, 15] }
  - { id: east, rect: [8, -15, 20, 15] }
regions:
  - { id: pond, rect: [-18, -13, -10, -8], facts: { water: true } }
  - { id: drift, rect: [-19, 2, -12, 9], facts: { snow: true } }
  - { id: vault, rect: [14, 9, 20, 15], facts: { hardLine: true } }
walls:
  - { points: [[8, -15], [8, -1]] }
  - { points: [[8, 1], [8, 15]] }
  - { rect: [-6, 2, -4, 4] }
doors:
  - { id: gate, points: [[8, -1], [8, 1]] }
floors:
  - { id: loft, rect: [-8, 10, 2, 15], height: 3 }
stairs:
  - { from: [-13, 12, 0], to: [-8, 12, 3] }
lights:
  - { id: lamp, at: [4, -9], radius: 5 }
devices:
  - { id: bell, kind: bell, at: [4, 6] }
hidingPlaces:
  - { id: barrel, at: [-3, -12] }
bodies:
  - { id: old-bones, at: [17, -12], state: dead }
guards:
  - { id: sentry, archetype: watchman, at: [0, 0], facing: 180 }
  - {
      id: rounder,
      archetype: watchman,
      at: [11, -6],
      route: [[11, -6], [17, -6], [17, 4], [11, 4]],
    }

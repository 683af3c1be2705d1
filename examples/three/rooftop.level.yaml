name: The Rooftop
pack: malacca
bounds: [-15, -10, 15, 10]
facts: { night: true }

walls:
  - { rect: [-9, 0, -1, 6], height: 3 } # the storehouse
  - { rect: [6, 0, 12, 6], height: 3 } # the treasury
  - { rect: [-11, -6, -10, -3], height: 2 }
  - { rect: [2, -7, 4, -6], height: 2 }
  - { rect: [10, -5, 12, -3], height: 2 }

floors:
  - { id: storehouse-roof, rect: [-9, 0, -1, 6], height: 3 }
  - { id: bridge, rect: [-1, 2, 6, 4], height: 3 }
  - { id: treasury-roof, rect: [6, 0, 12, 6], height: 3 }

stairs:
  - { from: [-14, 3, 0], to: [-9, 3, 3], width: 2 }

lights:
  - { at: [-4, -3.5], radius: 4 }
  - { at: [2.5, 0.5], radius: 4 }
  - { at: [13.5, -1], radius: 4 }

devices:
  - { id: gong, kind: gong, at: [7, -5] }

guards:
  - { id: gate, archetype: pengawal-istana, at: [0, -8], facing: 180 }
  - id: round
    archetype: pengawal-istana
    at: [2.5, -1.5]
    route: [[2.5, -1.5], { at: [-12, -1.5], pause: 2 }, [2.5, -1.5], { at: [2.5, 8], pause: 2 }]
  - id: roof
    archetype: pengawal-istana
    at: [7.5, 1, 3]
    route: [{ at: [7.5, 1, 3], pause: 2 }, { at: [11, 1, 3], pause: 4, facing: 270 }]

start: [-13, -8]
goal: [10.5, 4.5, 3]

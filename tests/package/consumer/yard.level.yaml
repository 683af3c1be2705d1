bounds: [0, 0, 20, 20]
guards: [{ id: gate, archetype: pengawal-istana, at: [2, 2] }]

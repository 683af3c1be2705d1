name: M23 Each cover passes only in its own district
pack: ../..
level:
  bounds: [-40, -40, 40, 40]
  guards: [{ id: guard, archetype: pengawal-istana, at: [0, 0] }]
duration: 2
intruders: [{ id: hero, at: [5, 0] }]
cases:
  - name: merchant in Upeh
    level: { facts: { district: upeh } }
    intruders: [{ id: hero, cover: merchant }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: porter in Upeh
    level: { facts: { district: upeh } }
    intruders: [{ id: hero, cover: porter }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: dockworker in Upeh
    level: { facts: { district: upeh } }
    intruders: [{ id: hero, cover: dockworker }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: pilgrim in Upeh
    level: { facts: { district: upeh } }
    intruders: [{ id: hero, cover: pilgrim }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: trader-assistant in Upeh
    level: { facts: { district: upeh } }
    intruders: [{ id: hero, cover: trader-assistant }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: worker in Gedung, in trade hours
    level: { facts: { district: gedung, tradeHours: true } }
    intruders: [{ id: hero, cover: worker }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: worker there after hours
    level: { facts: { district: gedung } }
    intruders: [{ id: hero, cover: worker }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: trade-agent in Gedung, in trade hours
    level: { facts: { district: gedung, tradeHours: true } }
    intruders: [{ id: hero, cover: trade-agent }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: trade-agent there after hours
    level: { facts: { district: gedung } }
    intruders: [{ id: hero, cover: trade-agent }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: official in the outer Citadel
    level: { facts: { district: citadel-outer } }
    intruders: [{ id: hero, cover: official }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: official in the inner
    level: { facts: { district: citadel-inner } }
    intruders: [{ id: hero, cover: official }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: servant in the outer Citadel
    level: { facts: { district: citadel-outer } }
    intruders: [{ id: hero, cover: servant }]
    expect: [{ guard: guard, is: unaware, after: 0 }]
  - name: servant in the inner
    level: { facts: { district: citadel-inner } }
    intruders: [{ id: hero, cover: servant }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: porter in Gedung
    level: { facts: { district: gedung, tradeHours: true } }
    intruders: [{ id: hero, cover: porter }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: official in Upeh
    level: { facts: { district: upeh } }
    intruders: [{ id: hero, cover: official }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: pilgrim in the Hinterlands
    level: { facts: { district: hinterlands } }
    intruders: [{ id: hero, cover: pilgrim }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]
  - name: merchant in no district
    level: { facts: {} }
    intruders: [{ id: hero, cover: merchant }]
    expect: [{ guard: guard, becomes: curious, time: 0 }]

id: watch
initial: awake
on:
  killed: .dead
  removed: .dead
  knockedOut: .dead
states:
  awake:
    initial: calm
    states:
      calm:
        tags: [unaware]
        meta: { tree: round }
        on:
          glimpsed: { target: wary, actions: notice }
          noise: { target: wary, actions: notice }
          told: { guard: isNews, target: roused }
      wary:
        tags: [curious]
        meta: { tree: look }
        on:
          confirmed: roused
          finished: calm
      roused:
        tags: [alerted]
        meta: { tree: ring }
        entry: [notice, joinIncident, { type: makeSound, params: { sound: shout } }]
        after:
          calmDown: calm
  dead:
    tags: [dead]

id: guard
initial: unaware

on:
  killed: .dead
  removed: .removed
  reset: .unaware

states:
  unaware:
    description: He patrols or holds his post.
    tags: [unaware]
    meta: { tree: duty }
    entry: standDown
    on:
      glimpsed: { target: curious, actions: notice }
      faintSound:
        - guard: { type: fact, params: { name: alert } }
          target: alerted
        - { target: curious, actions: notice }
      confirmed: alerted
      loudSound: alerted
      told: { guard: isNews, target: alerted }
      trespass: combat
      knockedOut: unconscious

  curious:
    description: He goes to look, and tells no one.
    tags: [curious]
    meta: { tree: investigate }
    on:
      finished: unaware
      seen: { actions: [notice, restartTree] }
      confirmed: alerted
      loudSound: alerted
      told: { guard: isNews, target: alerted }
      trespass: combat
      knockedOut: unconscious

  alerted:
    description: He shouts, signals, and searches.
    tags: [alerted]
    meta: { tree: respond }
    entry: [notice, joinIncident, { type: makeSound, params: { sound: shout } }]
    after:
      calmDown: { guard: { not: seesIntruder }, target: unaware }
    on:
      seen: { actions: notice }
      lost: { actions: { type: restartDelay, params: { delay: calmDown } } }
      identified: combat
      trespass: combat
      knockedOut: unconscious

  combat:
    tags: [combat]
    meta: { tree: fight }
    entry: [notice, joinIncident]
    on:
      seen: { actions: notice }
      knockedOut: unconscious

  unconscious:
    tags: [unconscious]
    after:
      wakeAfter: alerted

  dead:
    tags: [dead]

  removed:
    tags: [removed]

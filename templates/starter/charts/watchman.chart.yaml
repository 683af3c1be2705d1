# What he believes. Each state's tag gives his awareness, and its tree says what he does.
initial: awake

on:
  killed: .dead
  removed: .gone

states:
  awake:
    initial: onDuty
    on:
      knockedOut: unconscious
    states:
      onDuty:
        tags: [unaware]
        meta: { tree: patrol }
        entry: standDown
        on:
          glimpsed: { target: wondering, actions: notice }
          noise: { target: wondering, actions: notice }
          told: { guard: isNews, target: searching }
          bodyFound: searching

      wondering:
        tags: [curious]
        meta: { tree: investigate }
        on:
          finished: onDuty
          noise: { actions: [notice, restartTree] }
          told: { guard: isNews, target: searching }
          bodyFound: searching
          spotted: chasing

      searching:
        tags: [alerted]
        meta: { tree: search }
        entry: [notice, joinIncident]
        after:
          giveUp: onDuty
        on:
          spotted: chasing

      chasing:
        tags: [combat]
        meta: { tree: chase }
        entry: [notice, joinIncident, { type: makeSound, params: { sound: shout } }]
        on:
          seen: { actions: notice }
          finished: searching

  unconscious:
    tags: [unconscious]
    after:
      wakeAfter: awake.searching

  dead:
    tags: [dead]

  gone:
    tags: [removed]

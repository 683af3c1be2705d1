# A Shahbandar's guards serve for pay, and walk out when his house goes dark.
id: household
extends: guard

states:
  unaware:
    on:
      factsChanged: &desert
        guard: { and: [isDismissed, { type: fact, params: { name: corruption, value: dark } }] }
        target: deserting

  curious:
    on:
      factsChanged: *desert

  alerted:
    on:
      factsChanged: *desert

  deserting:
    description: Nothing here is his business any more, unless he is struck.
    tags: [unaware]
    meta: { tree: leave }
    entry: standDown
    on:
      factsChanged: { guard: { not: isDismissed }, target: unaware }
      attacked:
        target: combat
        actions: [notice, joinIncident, { type: makeSound, params: { sound: shout } }]

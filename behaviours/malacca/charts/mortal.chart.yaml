# What can befall anyone. The other charts extend this one.
id: mortal
initial: unaware

on:
  knockedOut: .unconscious
  killed: .dead
  removed: .removed
  reset: .unaware

states:
  unaware:
    description: He patrols or holds his post.
    tags: [unaware]
    meta: { tree: duty }
    entry: standDown

  unconscious:
    description: He lies where he fell until he wakes or is brought round.
    tags: [unconscious]
    entry: standDown
    after:
      wakeAfter: unaware
    on:
      revived: unaware
      knockedOut: { actions: { type: restartDelay, params: { delay: wakeAfter } } }

  dead:
    tags: [dead]
    on: # A transition with no target keeps the one at the top from being taken.
      knockedOut: {}
      killed: {}

  removed:
    description: Bribed or carried off. He leaves no body.
    tags: [removed]
    on:
      knockedOut: {}
      killed: {}
      removed: {}

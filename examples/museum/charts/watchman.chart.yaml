id: watchman
extends: mortal
initial: on-duty

states:
  on-duty:
    initial: round
    on:
      seen: { target: .peering, actions: notice }
      noise: { guard: { not: seesIntruder }, target: .checking, actions: notice }
      called: { guard: { not: seesIntruder }, target: .checking, actions: notice }
      sure: reporting
    states:
      round:
        tags: [unaware]
        meta: { tree: round }
        entry: standDown
      checking:
        tags: [curious]
        meta: { tree: check }
        on:
          finished: round
      peering:
        tags: [curious]
        meta: { tree: watch }
        on:
          lost: { guard: { not: seesIntruder }, target: checking }

  reporting:
    description: He gets to where his radio works, and calls the police.
    tags: [alerted]
    meta: { tree: report }
    on:
      finished: on-duty.checking

# The four states of a fighting guard. Knock-outs, death and resets come from `mortal`.
id: guard
extends: mortal

states:
  unaware:
    on:
      glimpsed: curious
      faintSound:
        - &duringAlert { guard: { type: fact, params: { name: alert } }, target: alerted }
        - target: curious
      missing:
        - *duringAlert
        - { target: curious, actions: &missComrade { type: remember, params: { key: manMissing } } }
      confirmed: alerted
      loudSound: alerted
      bodyFound: alerted
      sawKill: alerted
      sawKnockOut: alerted
      told: { guard: isNews, target: alerted }
      dispatched: alerted
      summoned: alerted
      trespass: &straightToCombat
        target: combat
        actions: &cryOut
          - notice
          - joinIncident
          - &shout { type: makeSound, params: { sound: shout } }
          - &oweSignal { type: remember, params: { key: mustSignal } }
      attacked: *straightToCombat
      panic: panicked

  curious:
    description: He goes to look, and tells no one.
    tags: [curious]
    meta: { tree: investigate }
    entry: [notice, { type: bark, params: { line: who-is-there } }]
    exit: { type: forget, params: { key: manMissing } }
    on:
      finished:
        - { guard: { type: remembers, params: { key: manMissing } }, target: alerted }
        - { target: unaware, actions: { type: bark, params: { line: nothing-there } } }
      seen: { actions: notice }
      faintSound: [*duringAlert, { actions: notice }]
      missing: { actions: [notice, *missComrade] }
      confirmed: alerted
      loudSound: alerted
      bodyFound: alerted
      sawKill: alerted
      sawKnockOut: alerted
      told: { guard: isNews, target: alerted }
      dispatched: alerted
      trespass: *straightToCombat
      attacked: *straightToCombat
      panic: panicked

  alerted:
    description: He shouts, signals, and searches until the trail is cold.
    tags: [alerted]
    meta: { tree: respond }
    entry: *cryOut
    after:
      calmDown:
        - guard: { or: [seesIntruder, hasErrand] }
          actions: &stayAlert { type: restartDelay, params: { delay: calmDown } }
        - { target: unaware, actions: { type: bark, params: { line: giving-up } } }
    on:
      seen: { actions: notice }
      lost: { actions: *stayAlert }
      faintSound: &freshEvidence { actions: [notice, *stayAlert] }
      loudSound: *freshEvidence
      bodyFound: *freshEvidence
      missing: *freshEvidence
      uncovered: *freshEvidence
      told: { guard: isNews, actions: [notice, joinIncident, *stayAlert] }
      dispatched: &runForHelp { actions: [joinIncident, restartTree] }
      sawKill: &takeOverErrand { actions: [freeErrand, *oweSignal, restartTree] }
      sawKnockOut: *takeOverErrand
      identified: combat
      trespass: combat
      attacked: combat
      panic: panicked

  combat:
    description: He fights or hunts, and never calms down.
    tags: [combat]
    meta: { tree: fight }
    entry: notice
    on:
      seen: { actions: notice }
      faintSound: { actions: notice }
      loudSound: { actions: notice }
      uncovered: { actions: notice }
      attacked: { actions: notice }
      told: { guard: isNews, actions: [notice, joinIncident] }
      dispatched: *runForHelp
      sawKill: *takeOverErrand
      sawKnockOut: *takeOverErrand
      panic: routed

  panicked:
    description: He screams and runs, and later slinks back to his duty.
    tags: [alerted]
    meta: { tree: flee }
    entry: [notice, joinIncident, *shout]
    after:
      panicFor: unaware

  routed:
    description: Panic in a fight. He runs, but he is still in Combat.
    tags: [combat]
    meta: { tree: flee }
    entry: notice
    after:
      panicFor: combat

  unconscious:
    after:
      wakeAfter: alerted
    on:
      revived: alerted

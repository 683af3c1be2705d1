# The Temenggung's men keep order in public. They fight only when provoked, and scare easily.
id: street
extends: guard

on:
  provocation: { actions: &provoke { type: remember, params: { key: provoked } } }
  knockedOut: { target: .unconscious, actions: *provoke }
  reset: { target: .unaware, actions: { type: forget, params: { key: provoked } } }

states:
  unaware:
    on:
      sawKill:
        - &panicIfAlone
          guard: &alone { not: { type: hasCompany, params: { distance: $company } } }
          target: panicked
        - target: alerted

  curious:
    on:
      sawKill: [*panicIfAlone, { target: alerted }]

  alerted:
    on:
      identified: { guard: { type: remembers, params: { key: provoked } }, target: combat }
      provocation:
        description: He was already sure of his man, and only wanted a reason.
        guard: { type: isFull, params: { meter: certainty } }
        target: combat
      sawKill:
        - *panicIfAlone
        - &takeOverErrand
          actions: [freeErrand, { type: remember, params: { key: mustSignal } }, restartTree]

  combat:
    on:
      sawKill: [{ guard: *alone, target: routed }, *takeOverErrand]

id: guard
initial: patrol

# These count in every state that does not say otherwise.
on:
  detected: .alert
  suspiciousAct: .alert
  uncovered: .alert
  attacked: .alert
  finishingBlow: .alert
  bodySeen: .body-found
  threat: { target: .alarm, actions: notice }
  gunfire: { guard: seesIntruder, target: .alarm, description: He takes him for the shooter. }
  stunned: .stunned
  knockedOut: .knocked-out
  killed: .dead
  removed: .removed

states:
  patrol:
    description: He walks his route or holds his post.
    tags: [unaware]
    meta: { tree: patrol }
    entry: [standDown, { type: forget, params: { key: haste } }]
    always:
      description: Whoever arrives after the alarm joins the search.
      guard: { type: fact, params: { name: alert } }
      target: search
    on:
      seen: { target: suspicious, actions: notice }
      missing: { target: suspicious, actions: notice }
      disturbance:
        target: suspicious
        actions: [notice, { type: tellPartner, params: { event: companionDrawn } }]
      gunfire:
        guard: { not: seesIntruder }
        target: suspicious
        actions: [notice, { type: remember, params: { key: haste } }]
      distraction: { target: suspicious.glancing, actions: notice }
      companionDrawn: { target: suspicious.waiting, actions: notice }
      alarm: { target: search.answering, actions: notice }

  suspicious:
    description: He stops and turns toward it.
    tags: [curious]
    meta: { tree: watch }
    initial: wary
    on:
      seen: { target: .wary, actions: notice }
      missing: { target: .wary, actions: notice }
      disturbance: { target: .wary, actions: notice }
      gunfire:
        guard: { not: seesIntruder }
        target: .wary
        actions: [notice, { type: remember, params: { key: haste } }]
      distraction: { guard: { not: seesIntruder }, target: .glancing, actions: notice }
      alarm: { target: search.answering, actions: notice }
    states:
      wary:
        description: He stands while anyone is in view, and then goes to look.
        after:
          hesitation: { guard: { not: seesIntruder }, target: "#guard.investigate" }
        on:
          seen: { actions: notice }
          disturbance: { actions: notice }
          lost: { actions: { type: restartDelay, params: { delay: hesitation } } }
      glancing:
        description: It is worth a look, but not a walk.
        after:
          glanceFor: "#guard.patrol"
      waiting:
        description: His companion has gone to look at something.
        after:
          waitsFor: "#guard.patrol"
        on:
          companionBack: "#guard.patrol"

  investigate:
    description: He goes to look, and tells no one.
    tags: [curious]
    meta: { tree: investigate }
    on:
      finished:
        target: patrol
        actions: { type: tellPartner, params: { event: companionBack } }
      seen: { target: suspicious, actions: notice }
      missing: { actions: [notice, restartTree] }
      disturbance: { actions: [notice, restartTree] }
      gunfire:
        guard: { not: seesIntruder }
        actions: [notice, { type: remember, params: { key: haste } }, restartTree]
      distraction: { target: suspicious.glancing, actions: notice }
      alarm: { target: search.answering, actions: notice }

  alert:
    description: He is sure of an intruder. A tick later he has seized him, or shouts.
    tags: [combat]
    entry: [{ type: notice, params: { priority: 1 } }, joinIncident]
    exit: settleInterest
    after:
      0:
        - guard:
            or:
              - { type: isFull, params: { meter: detection, within: $reach } }
              - and:
                  - { type: interestIs, params: { kind: intruder } }
                  - { type: isNear, params: { place: interest, distance: $reach } }
          target: mission-failed
        - target: alarm
    on: # Nothing lesser turns a capture into an alarm.
      bodySeen: {}
      threat: {}
      gunfire: {}

  mission-failed:
    description: He holds the intruder. Only a blow makes him let go.
    tags: [combat]
    meta: { tree: watch }
    entry: failMission
    on:
      stunned: stunned
      knockedOut: knocked-out
      killed: dead
      removed: removed
      "*": {}

  body-found:
    tags: [alerted]
    entry: [notice, joinIncident]
    after:
      0: alarm

  alarm:
    description: He shouts, and the whole mission hears of it.
    tags: [alerted]
    meta: { tree: watch }
    entry: [joinIncident, raiseAlarm, { type: bark, params: { line: alarm } }]
    after:
      shoutTime:
        - { guard: seesIntruder, target: search.closing }
        - target: search.hunting
    on:
      seen: { actions: notice }

  search:
    description: He never calms down again.
    tags: [alerted]
    entry: [joinIncident, { type: remember, params: { key: haste } }]
    initial: rounds
    on:
      seen: { target: .closing, actions: notice }
      missing: { guard: { not: seesIntruder }, target: .checking, actions: notice }
      disturbance: { guard: { not: seesIntruder }, target: .checking, actions: notice }
      gunfire: { guard: { not: seesIntruder }, target: .checking, actions: notice }
      distraction: { guard: { not: seesIntruder }, target: .glancing, actions: notice }
      summoned: { guard: { not: hasRoute }, target: .hunting, actions: [notice, joinIncident] }
    states:
      answering:
        description: He joins the hunt if the alarm came from nearby.
        meta: { tree: answer }
        on:
          finished: rounds
          failed: rounds
      hunting:
        description: He runs to the last known position, and helps to comb the ground there.
        meta: { tree: hunt }
        on:
          finished: rounds
      closing:
        description: He makes sure of whoever is in view, and then runs him down.
        meta: { tree: close-in }
        on:
          finished: "#guard.alert"
          lost: { guard: { not: seesIntruder }, target: hunting }
      checking:
        description: He looks into a sound, a trail or a light, and then hunts there.
        meta: { tree: investigate }
        on:
          finished: hunting
      glancing:
        meta: { tree: watch }
        after:
          glanceFor: rounds
      rounds:
        description: He searches along his own route, or round his own post.
        meta: { tree: rounds }

  stunned:
    description: He is on his feet but helpless, and knows that he was attacked.
    tags: [alerted, stunned]
    entry: notice
    after:
      stunnedFor: alarm
    on:
      knockedOut: knocked-out
      finishingBlow: dead
      killed: dead
      removed: removed
      "*": {}

  knocked-out:
    tags: [unconscious]
    meta: { tree: lie-senseless }
    entry: standDown
    on:
      finished:
        - { guard: { type: fact, params: { name: alert } }, target: search }
        - target: investigate
      finishingBlow: dead
      killed: dead
      removed: removed
      "*": {}

  dead:
    tags: [dead]
    on:
      removed: removed
      "*": {}

  removed:
    tags: [removed]
    on:
      "*": {}

id: civilian
initial: wander

# These count in every state that does not say otherwise. Nothing here raises the alarm.
on:
  detected: .panic
  suspiciousAct: .panic
  bodySeen: .panic
  gunfire: .panic
  threat: .panic
  stunned: .stunned
  knockedOut: .knocked-out
  killed: .dead
  removed: .removed

states:
  wander:
    description: He walks his route, strolls or stands, as the level says.
    tags: [unaware]
    meta: { tree: wander }

  panic:
    description: He bolts, and any guard who sees him wonders why.
    tags: [alerted]
    meta: { tree: flee }
    entry: [notice, { type: showSign, params: { kind: panic } }]

  stunned:
    tags: [alerted, stunned]
    entry: notice
    after:
      stunnedFor: panic
    on:
      knockedOut: knocked-out
      killed: dead
      removed: removed
      "*": {}

  knocked-out:
    tags: [unconscious]
    meta: { tree: lie-senseless }
    entry: notice
    on:
      finished: waking
      killed: dead
      removed: removed
      "*": {}

  waking:
    description: He gets to his feet and remembers what happened.
    tags: [alerted]
    after:
      getUpTime: panic

  dead:
    tags: [dead]
    on:
      removed: removed
      "*": {}

  removed:
    tags: [removed]
    on:
      "*": {}

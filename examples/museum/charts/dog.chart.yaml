id: dog
extends: mortal
initial: prowling

states:
  prowling:
    tags: [unaware]
    meta: { tree: round }
    entry: standDown
    on:
      scented: { target: tracking, actions: notice }
      seen: baying

  tracking:
    tags: [curious]
    meta: { tree: track }
    on:
      seen: baying
      finished: prowling

  baying:
    tags: [alerted]
    meta: { tree: bay }
    entry: notice
    on:
      lost: { guard: { not: seesIntruder }, target: tracking }

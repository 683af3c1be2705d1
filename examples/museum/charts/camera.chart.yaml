id: camera
extends: mortal
initial: sweeping

states:
  sweeping:
    tags: [unaware]
    meta: { tree: sweep }
    entry: standDown
    on:
      seen: { target: tracking, actions: notice }

  tracking:
    tags: [curious]
    meta: { tree: watch }
    initial: focusing
    on:
      lost: { guard: { not: seesIntruder }, target: sweeping }
    states:
      focusing:
        on:
          locked: paging
      paging:
        tags: [alerted]
        meta: { tree: page }

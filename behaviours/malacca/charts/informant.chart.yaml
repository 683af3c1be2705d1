# To anyone watching he is always Unaware.
id: informant
extends: mortal

states:
  unaware:
    description: He blends in, and watches faces.
    on:
      recognised: &report
        actions: [notice, { type: tellNearest, params: { spread: $cluster } }, standDown]
      distracted: drawn-off
      attacked: fleeing
      panic: fleeing

  drawn-off:
    description: He goes to gawp with everyone else, but still knows a face.
    tags: [unaware]
    meta: { tree: gawp }
    entry: notice
    on:
      finished: unaware
      recognised: *report
      attacked: fleeing
      panic: fleeing

  fleeing:
    description: He runs as any bystander would, without a sound.
    tags: [unaware]
    meta: { tree: flee }
    entry: notice
    after:
      panicFor: unaware

name: Market warden
description: Walks Upeh's lanes with a staff, and is slow to think ill of a face in the crowd.
extends: street

numbers:
  edgeFill: 5 # something is always moving at the corner of his eye

modifiers:
  - name: bustle # tuning: it is the market that slows him, so elsewhere he is as quick as any
    when: { crowd: true }
    set: { toAlerted: 8 beats }

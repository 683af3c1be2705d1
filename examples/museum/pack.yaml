name: Museum
description: A museum at night, kept by cameras, a dog and a watchman with a radio.
vocabulary: vocabulary.ts

facts:
  shielded: { description: No radio signal gets in or out. }
  wet: { description: "A mopped floor or a fountain, which takes no scent." }

gaits:
  walk: { sound: footstep }
  run: { sound: running, every: 0.3 }

sounds:
  footstep: { radius: 4, sends: noise }
  running: { radius: 12, sends: noise }
  glass: { radius: 30, sends: noise }
  bark: { radius: 30, sends: called }

things:
  scent:
    sensedBy: smell
    sends: scented
    trail: { every: 1, when: { wet: false } }
    lasts: 60

alarm:
  scope: mission

name: Yard
beat: 1

facts:
  night: { description: The sun is down. }
  water: { description: A pond. }
  snow: { description: Feet leave prints. }
  hardLine: { description: Forbidden ground. }
  mood: { values: [easy, jumpy], default: easy }

gaits:
  crouch: { speed: 1 }
  walk: { speed: 2, sound: step, every: 0.5 }
  run: { speed: 5, sound: step, every: 0.25 }

sounds:
  step: { radius: 2, sends: noise }
  pebble: { radius: 8, sends: noise }
  shout: { radius: 25, sends: told }
  bell: { radius: 60, sends: told }

deeds:
  throw-pebble: { impact: pebble }
  wave: { sends: noise }

things:
  print: { lasts: 20, trail: { every: 0.7, when: { snow: true } } }

devices:
  bell: { sound: bell }

modifiers:
  - { name: darkness, when: { night: true, lit: false }, change: { range: -50% } }

cover:
  roles:
    gardener: { description: He belongs here. }

alarm: { scope: zone, lasts: 60 }

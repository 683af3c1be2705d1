name: Informant
description: A face in the crowd who knows yours. He reports, and never fights.
chart: informant
labels: [civilian, tell-stillness]

trees:
  duty: blend-in

numbers: # all tuning
  knowsFaceWithin: 12 # across a market square, but not down a street
  toRecognise: 8 # walk on through and you pass; stop to look and you do not
  cluster: 10 # the guard he tips off, and those standing with him
  gawpFor: 12 # time to cross the place that he was watching
  strollRest: 20 # he stands for longer than any shopper
  wakeAfter: 60 # as for a guard
  panicFor: 45 # as for a guard
  fleeDistance: 25 # as for a guard

senses:
  recognition: { range: $knowsFaceWithin }

meters:
  recognition:
    description: Placing a face. It is the slower for a lower notoriety.
    fills: { recognition: $toRecognise }
    sendsWhen: { sensitive: true }
    sends: recognised

movement:
  speeds: { walk: 0.9 } # a browser's pace
  keepsOff: { deep: true }

name: Watchman
description: Walks his round, looks into noises, and chases whoever he makes out.
chart: watchman

# Senses, meters, charts and trees use these by name. Metres, seconds and degrees.
numbers:
  arc: 90
  range: 12
  makeSure: 2 # in sight for this long, and he knows what he saw
  lookAbout: 3
  giveUp: 20
  wakeAfter: 30

senses:
  sight: { arc: $arc, range: $range }
  hearing: {}

# A meter fills while he senses an intruder, and sends its event when full.
meters:
  glimpse:
    while: { awareness: unaware }
    fills: { sight: 0 }
    sends: glimpsed
  certainty:
    while: { awareness: [curious, alerted] }
    fills: { sight: $makeSure }
    sends: spotted

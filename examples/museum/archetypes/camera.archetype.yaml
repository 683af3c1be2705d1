name: Camera
description: Sweeps from side to side, holds on whoever it finds, and pages the watchman.
chart: camera

numbers:
  left: 45 # degrees from the way that it is mounted
  right: -45
  sweepRate: 15
  dwell: 1

senses:
  sight: { arc: 40, range: 14 }

meters:
  lock: { fills: { sight: 1 }, sends: locked }

movement: { fixed: true, turnRate: 60 }

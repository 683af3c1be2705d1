name: Civilian
description: Goes about his business until something frightens him. He never raises the alarm.
extends: person
chart: civilian

numbers: # tuning
  nearRange: 6
  farRange: 10
  fleeDistance: 20 # how far he runs when the level has no exit
  getUpTime: 1 # from waking to running

reactions:
  accident-body: bodySeen
  # He minds his own business.
  walk: ignore
  run: ignore
  body-drag: ignore
  melee: ignore
  thud: ignore
  print: ignore
  doused-light: ignore
  panic: ignore

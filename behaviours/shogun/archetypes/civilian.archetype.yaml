name: Civilian
description: Goes about his business until something frightens him. He never raises the alarm.
extends: person
chart: civilian

numbers: # tuning
  nearRange: 6
  farRange: 10
  fleeDistance: 20 # out of sight of whatever he saw
  getUpTime: 1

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

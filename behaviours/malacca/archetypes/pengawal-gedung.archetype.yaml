name: Warehouse guard
description: Stands at a door, or makes a slow round among the bales.
extends: household

trees:
  halt: halt-or-skip

numbers:
  arc: 100 # the standard cone, a little short for work indoors
  range: 15
  edgeFill: 3.5
  sloppiness: 0 # he skips nothing while the head of guard may come by

modifiers:
  - name: compromised # he starts at shadows
    whenGuard: { corruption: compromised }
    set: { edgeFill: 2 }
  - name: hostile # only a crowd still buys any time
    whenGuard: { corruption: hostile }
    set: { edgeFill: 0 }
  - name: leaderless # tuning: enough to be felt, so that removing the head is worth the risk
    whenGuard: { leaderless: true }
    change: { toAlerted: 2 beats }
    set: { dither: 3, teamwork: 0, sloppiness: 0.3 }

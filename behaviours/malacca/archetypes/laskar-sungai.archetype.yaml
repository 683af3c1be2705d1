name: River patrol
description: Paddles from mooring to mooring with a partner, and never comes ashore.
extends: street
chart: river

trees:
  halt: check-mooring

numbers:
  edgeFill: 3.5 # the standard, but two pairs of eyes feed it
  boatsApart: 6 # tuning: two hulls and room to paddle
  patience: 4 # tuning: a late partner does not hold up the round for long

meters:
  window: { shared: true }

movement:
  keepsTo: { water: true }
  keepsOff: { decked: true }

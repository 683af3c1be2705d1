name: Head of guard
description: Commands a compound, and checks on his men. It is never the same without him.
extends: household
respawns: false
oversees: pengawal-gedung
onLoss: { facts: { leaderless: true } }

trees:
  halt: visit-men

numbers:
  arc: 120 # from experience, he watches the whole yard
  range: 20
  edgeFill: 2
  toAlerted: 3 beats
  hearing: 1.25 # tuning: as keen as an officer
  talkingDistance: 2 # tuning: well inside the distance at which he finds a post empty
  visitFor: 3 # tuning: his back is turned for long enough to cross a lane

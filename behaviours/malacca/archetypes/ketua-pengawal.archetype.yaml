name: Head of guard
description: Commands a compound, and checks on his men. It is never the same without him.
extends: household
respawns: false
oversees: pengawal-gedung
onLoss: { facts: { leaderless: true } }

numbers:
  arc: 120 # from experience, he watches the whole yard
  range: 20
  edgeFill: 2
  toAlerted: 3 beats
  hearing: 1.25 # tuning: as keen as an officer

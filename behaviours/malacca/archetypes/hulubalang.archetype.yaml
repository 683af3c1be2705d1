name: Officer
description: A warrior-noble who holds a threshold. The hardest man to pass outside a hard line.
extends: guard

trees:
  investigate: look-from-threshold

numbers:
  arc: 130 # the widest cone: he need not look at a thing to notice it
  range: 22
  edgeFill: 1.5
  toAlerted: 3 beats # trained for this, so six beats in all where others take ten
  toCombat: 3 beats
  hearing: 1.25 # tuning: keener, but a crouch still passes him

modifiers:
  - name: dignity # tuning: given a route, he paces it
    whenGuard: { awareness: unaware }
    set: { pace: 0.8 }

description: A guard of a Shahbandar's compound, who is as jumpy as his master is frightened.
abstract: true
extends: guard
chart: household
when: { corruption: [active, compromised, hostile] }

modifiers: # the paces and pauses are tuning: fear shows in a round before it shows in a fight
  - name: relaxed
    whenGuard: { corruption: active, awareness: unaware }
    set: { pace: 1 }
  - name: watchful
    whenGuard: { corruption: compromised, awareness: unaware }
    set: { pace: 1.2, pauses: 0.6 }
  - name: aggressive
    whenGuard: { corruption: hostile, awareness: unaware }
    set: { pauses: 0.3 }
  - name: jumpy
    whenGuard: { corruption: compromised }
    set: { toAlerted: 3 beats }
  - name: hair trigger
    whenGuard: { corruption: hostile }
    set: { toAlerted: 2 beats }

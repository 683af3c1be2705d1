name: Straw hat
description: Sees wider, further and sooner, spots a weapon in flight, and leaves his place for no lure.
extends: veteran

numbers: # tuning
  arc: 110
  nearRange: 12
  farRange: 22
  buildUp: 1

reactions:
  projectile: threat

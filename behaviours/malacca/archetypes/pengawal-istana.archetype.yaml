name: Palace guard
description: Walks set routes through the Citadel, and changes them by shift. The baseline.
extends: guard

numbers: # trained and predictable: the others are measured against him
  arc: 100
  range: 16
  edgeFill: 3.5

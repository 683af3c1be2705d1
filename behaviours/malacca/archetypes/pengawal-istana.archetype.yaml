name: Palace guard
description: Walks set routes through the Citadel, and changes them by shift. The baseline.
extends: guard

trees:
  duty: patrol

numbers:
  arc: 100
  range: 16
  edgeFill: 3.5

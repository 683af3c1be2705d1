description: A guard who has met every lure before.
abstract: true
extends: guard

numbers:
  glanceFor: 1.5 # tuning: too short to get past him on

reactions:
  whistle: ignore
  animal-call: ignore
  sake: ignore

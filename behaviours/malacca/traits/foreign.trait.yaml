description: One of the detail that a foreign faction puts into a dark compound.
labels: [foreign, armoured]

numbers:
  toAlerted: 3 beats # tuning: he knows no faces, so he gives none the benefit of the doubt

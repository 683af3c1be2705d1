description: He leaves distant trouble to others, so that one noise does not empty a level.

numbers:
  leash: 30 # tuning: a little beyond a shout

name: Guard
description: Walks his route or holds his post, and falls for every lure. The baseline.
extends: person
chart: guard

numbers: # tuning
  reach: 1.5 # any nearer, and he seizes an intruder instead of shouting
  hesitation: 1 # the warning that a player gets before he sets off
  glanceFor: 4 # his look at a stone, in which a player can creep past
  cooldown: 4 # he looks about for this long before he gives up
  relightTime: 2 # at a torch, with his back to his post
  drinkTime: 6 # over a flask of sake
  shoutTime: 1 # a head start for whoever he saw
  missesAfter: 10 # the time until he notices that his companion is gone
  waitsFor: 20 # the longest that he waits for a companion who was lured away
  turnsBack: 16 # how far he retraces his route for one who is gone
  ownGround: 8 # how far from his post he searches on his own account
  sidestep: 4 # how far he leaves his rounds to try a hiding place
  answersWithin: 25 # an alarm from further off is for others to run to
  fansOutAt: 4 # how near the scene he runs before he picks a place to search
  searchRadius: 14 # the ground that is combed round the scene
  scanTime: 2 # a look round at each place that he searches

senses:
  absence: { partnerAfter: $missesAfter }

reactions:
  stone: distraction
  whistle: disturbance
  animal-call: disturbance
  sake: disturbance

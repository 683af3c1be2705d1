name: Watchman
description: Walks his round, answers the dog and the cameras, and radios the police once he is sure.
chart: watchman

senses:
  sight: { arc: 80, range: 12 }
  hearing: {}

meters:
  certainty: { fills: { sight: 2 }, sends: sure }

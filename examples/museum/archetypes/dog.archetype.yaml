name: Dog
description: Follows a scent to its end, and barks at whoever is there.
chart: dog

senses:
  smell: { range: 2.5 }

movement:
  speeds: { walk: 2.2 }

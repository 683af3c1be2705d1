description: The other charts extend this one, so any blow puts anyone out for the night.
initial: down

on:
  knockedOut: .down
  killed: .down
  removed: .down

states:
  down:
    tags: [removed]

description: Hired when the master is hostile, and all but a soldier.
labels: [armoured]

description: Hired when the master is compromised. The game gives him a shield and a spear.
labels: [heavy-kit]

description: An informant who stands where patrols cross.
labels: [tell-crossing]

description: An informant who turns up in several places.
labels: [tell-recurring]

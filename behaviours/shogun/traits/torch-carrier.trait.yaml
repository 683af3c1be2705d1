description: Carries a torch, which lights the ground round him and burns on where he falls.

numbers:
  torchRadius: 5 # tuning: half a near band

light: $torchRadius
labels: [torch]

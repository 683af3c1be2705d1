description: His gate or tower must stay manned, so he searches only close by.

numbers:
  leash: 12 # tuning: about as far as he can see at night

description: His gate or tower must stay manned, so he searches and signals only close by.

numbers:
  leash: 12 # tuning: about as far as he can see at night
  deviceRange: 12 # tuning: he goes no further to signal, either

name: Sanctum guard
description: Holds one part of a hard line. He has no cone and no hearing, and never moves.
chart: sanctum
respawns: false
onLoss: { facts: { hardLine: false }, in: region }

trees:
  duty: hold-post

numbers: # tuning: as for any guard
  attackEvery: 2 beats
  wakeAfter: 60

senses:
  presence: { where: { hardLine: true } }

meters:
  trespass:
    description: Being there is the offence.
    fills: { presence: 0 }
    sends: trespass

movement:
  fixed: true

description: What every fighting guard has in common.
abstract: true
chart: guard

numbers:
  arc: 100
  range: 16
  edgeFill: 3.5
  toAlerted: 5 beats
  toCombat: 5 beats
  hearing: 1
  # The rest are tuning.
  blindAbove: 2 # a roof or a beam is safe until he looks up
  keepAway: 3 # he makes sure from beyond a knife's reach
  reach: 1.5
  lookAbout: 4 # long enough to slip away behind him
  calmDown: 45 # a search that a hidden player can sit out
  deviceRange: 30 # any further and a runner is quicker
  signalTime: 1 # the last chance to stop him
  searchRadius: 14
  wakeAfter: 60 # time to finish a job nearby, not a whole level
  attackEvery: 2 beats

senses:
  sight:
    arc: $arc
    range: $range
    blindAbove: $blindAbove
    fooledWhile: { awareness: [unaware, curious] }
    bands:
      - { name: reach, upTo: 1.5 }
      - { name: near, upTo: 75% }
      - { name: edge }
  hearing:
    keenness: $hearing
    fooledWhile: { awareness: [unaware, curious] }
  presence: { where: { hardLine: true } }
  absence: { within: 4, partnerAfter: 10 }

meters:
  window:
    while: { awareness: [unaware, curious] }
    fills: { sight: 0, edge: $edgeFill, doubt: $edgeFill }
    sends: glimpsed
  suspicion:
    while: { awareness: curious }
    fills: { sight: $toAlerted, footsteps: $toAlerted }
    sends: confirmed
  certainty:
    while: { awareness: alerted }
    fills: { sight: $toCombat, reach: 0 }
    sends: identified
  vigilance: # an area alert skips Curious
    while: { awareness: [unaware, curious], alert: true }
    fills: { sight: 0 }
    sends: confirmed
  trespass:
    fills: { presence: 0 }
    sends: trespass

movement:
  keepsOff: { deep: true }

description: What every fighting guard has in common.
abstract: true
chart: guard

numbers:
  # From the design. Each kind of guard gives his own arc, range and edgeFill.
  toAlerted: 5 beats # about three seconds to get out of sight
  toCombat: 5 beats # and as long again before it is a fight
  hearing: 1 # the radii of sounds are written for him
  # The rest are tuning.
  blindAbove: 2 # a roof or a beam is safe until he looks up
  holds: 1 # ducking out of view for an instant gains nothing
  keepAway: 3 # he makes sure from beyond a knife's reach
  reach: 1.5 # an arm and a blade
  attackEvery: 2 beats # time to parry or to run
  lookAbout: 4 # long enough to slip away behind him
  calmDown: 45 # a search that a hidden player can sit out
  searchRadius: 14 # about what he sees, so a player who keeps moving gets clear
  fanOut: 5 # latecomers start from here, and do not tread on the first man's heels
  leash: 1000 # he leaves his post for trouble anywhere, unless a trait says otherwise
  glanceAbout: 2 # a searcher is in more of a hurry
  teamwork: 1 # searchers share places out; at 0 they do not
  deviceRange: 30 # any further and a runner is quicker
  dither: 0 # a well-led man sets off to signal at once
  signalTime: 1 # the last chance to stop him
  standByRadius: 8 # a reinforcement waits out an alert in sight of his post
  wakeAfter: 60 # time to finish a job nearby, not a whole level
  reviveTime: 2 # a shake and a slap
  panicFor: 45 # he is out of the way for as long as a search lasts
  fleeDistance: 25 # out of anyone's sight
  pace: 1.4 # an ordinary walk
  pauses: 1 # he stands at a waypoint for as long as the level says
  strollRest: 6 # the same every time, so that a player can count it
  talkingDistance: 2 # well inside the distance at which he finds a post empty
  visitFor: 3 # his back is turned for long enough to cross a lane

senses:
  sight:
    arc: $arc
    range: $range
    blindAbove: $blindAbove
    fooledWhile: { awareness: [unaware, curious] }
    bands:
      - { name: reach, upTo: 1.5 } # too close for any doubt
      - { name: near, upTo: 75% } # of the range in force, or darkness would leave no edge
      - { name: edge }
  hearing:
    keenness: $hearing
    fooledWhile: { awareness: [unaware, curious] }
  presence: { where: { hardLine: true } }
  absence: # tuning
    within: 4 # near enough to be sure that nobody is in the shadows
    partnerAfter: 10 # a partner may lag, but not for this long

meters:
  window:
    description: A shape at the edge of his sight, or a stranger acting oddly.
    while: { awareness: [unaware, curious], alert: false }
    fills: { sight: 0, edge: $edgeFill, doubt: $edgeFill }
    holds: $holds
    sends: glimpsed
  vigilance:
    description: Takes the window's place during an area alert, and skips Curious.
    while: { awareness: [unaware, curious], alert: true }
    fills: { sight: 0, doubt: $edgeFill }
    holds: $holds
    sends: confirmed
  suspicion:
    description: Making sure that something is wrong.
    while: { awareness: curious }
    fills: { sight: $toAlerted, footsteps: $toAlerted }
    holds: $holds
    sends: confirmed
  certainty:
    description: Making sure of his man. Only his eyes will do.
    while: { awareness: alerted }
    fills: { sight: $toCombat, reach: 0 }
    holds: $holds
    sends: identified
  trespass:
    description: A hard line gives no grace.
    fills: { presence: 0 }
    sends: trespass

movement:
  speeds: { walk: $pace }
  keepsOff: { deep: true }

name: Shogun
description: Guards of Edo Japan as a tactical puzzle, with cones to read, lures to place and an alarm that never ends.

# Every figure in this pack is tuning: a starting value of our own, taken from no published game.

facts:
  night: { description: "Only the near band sees, except in a light." }
  dark: { description: "Deep shade, which works like night." }
  snow: { description: Intruders leave prints here. }
  bush: { description: Nobody sees an intruder who crouches here. }

hidesIn: { bush: true }

gaits: # tuning: ordinary human speeds and strides
  crouch: { speed: 0.8, sound: crouch, every: 0.5 }
  walk: { speed: 1.4, sound: walk, every: 0.5 }
  run: { speed: 4.5, sound: run, every: 0.3 }

# A distraction is worth a look and a disturbance is worth a walk. A threat raises the alarm.
# What a lure does is up to each archetype's `reactions`.
sounds: # tuning
  crouch: { radius: 0 }
  walk: { radius: 3, sends: disturbance }
  run: { radius: 8, sends: disturbance }
  body-drag: { radius: 4, sends: disturbance }
  melee: { radius: 8, sends: disturbance }
  thud: { radius: 4, sends: disturbance } # a thrown weapon strikes home
  stone: { radius: 6 }
  whistle: { radius: 10 }
  animal-call: { radius: 10 }
  gunshot:
    radius: 25
    sends: gunfire
    close: { within: 33.3334%, sends: threat } # a third
  grenade:
    radius: 35
    sends: gunfire
    close: { within: 33.3334%, sends: threat }
    sendsIfSeen: threat

things:
  body: { sends: bodySeen }
  accident-body: { sends: disturbance }
  doused-light: { sends: disturbance }
  panic: { description: A civilian who runs in terror., sends: disturbance }
  print:
    description: A footprint in snow.
    sends: disturbance
    trail: { every: 0.7, when: { snow: true } } # tuning: one pace
    lasts: 20 # tuning
  sake: { description: A lure that is seen and not heard. }
  projectile: { description: A weapon in flight. }

deeds:
  # The game's own word on how a fight ended. No armour stops these.
  stun: { inflicts: stunned, sends: suspiciousAct, breaksCover: true }
  knock-out: { sends: suspiciousAct, breaksCover: true }
  kill: { sends: suspiciousAct, breaksCover: true }
  remove: { sends: suspiciousAct, breaksCover: true }

  # Attacks. An archetype's `suffers` changes what they inflict.
  pistol: { inflicts: killed, sound: gunshot, sends: suspiciousAct, breaksCover: true }
  rifle: { inflicts: killed, sound: gunshot, sends: suspiciousAct, breaksCover: true }
  hand-cannon: { inflicts: killed, sound: gunshot, sends: suspiciousAct, breaksCover: true }
  blade: { inflicts: killed, sound: melee, sends: suspiciousAct, breaksCover: true }
  finishing-blow: { inflicts: killed, sound: melee, sends: suspiciousAct, breaksCover: true }
  thrown-weapon:
    inflicts: killed
    flies: { as: projectile, speed: 20 } # tuning: half a second across a courtyard
    impact: thud
    sends: suspiciousAct
    breaksCover: true
  grenade:
    inflicts: killed
    flies: { as: projectile, speed: 10 } # tuning: a lob
    impact: grenade
    sends: suspiciousAct
    breaksCover: true
  accident: { inflicts: killed, accident: true }
  draw-weapon: { sends: suspiciousAct, breaksCover: true }

  # Bodies
  drag-body:
    effect: haul
    hauling: { gait: crouch, sound: body-drag }
    sends: suspiciousAct
    breaksCover: true
  carry-body:
    effect: haul
    hauling: { gait: walk }
    sends: suspiciousAct
    breaksCover: true
  drop-body: { effect: drop }
  hide-body: { effect: conceal }

  # Tricks
  throw-stone: { impact: stone }
  place-sake: { leaves: sake }
  douse: { effect: douse }
  take-disguise: { effect: take-cover }

cover:
  roles:
    disguise: { description: Borrowed clothes. They pass anywhere until a hostile act. }
  excuses: [walk]

alarm:
  scope: mission
  reinforcements: [{ archetype: guard, count: 2 }] # tuning
  spacing: 1.5 # tuning: they leave in file
  cooldown: 60 # tuning: a post makes good its losses no oftener than this
  reinforcementsStay: true

ledger:
  entries:
    alarms: { counts: alarm }
    civiliansHarmed: { counts: [killed, knockedOut, removed], of: [civilian] }
    kills: { counts: killed }
  badges:
    no-alarm: { description: The alarm was never raised., without: alarms }
    civilians-spared: { description: No civilian was harmed., without: civiliansHarmed }
    bloodless: { description: Nobody died., without: kills }

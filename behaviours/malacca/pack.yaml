name: Malacca
description: Guards of a fifteenth-century port sultanate, from market wardens to the inner palace.

# A figure marked "tuning" is a starting value. The rest come from the game's design.
beat: 0.6 # five beats are the three seconds that a player has to react

facts:
  night: { description: The sun is down. }
  rain: { description: Rain is falling. }
  dark: { description: "Shadow, even by day." }
  crowd: { description: "A busy lane, jetty or open market. Never indoors or on a channel." }
  water: { description: On or beside open water. }
  deep: { description: Water too deep to wade. Only boats go there. }
  decked: { description: "Planking over water, where no boat goes." }
  confined: { description: Walls close enough to echo. }
  hardLine: { description: Being here is the offence. }
  sensitive: { description: An informant who knows your face reports you here. }
  idleOk: { description: Standing about looks natural here. }
  tradeHours: { description: The warehouses are open for business. }
  leaderless: { description: The compound has lost its head of guard. }
  corruption:
    description: How frightened the compound's master is.
    values: [active, compromised, hostile, dark]
    default: active
  district:
    description: Which covers pass here.
    values: [upeh, gedung, citadel-outer, citadel-inner, hinterlands]

gaits: # tuning: ordinary human speeds and strides
  crouch: { speed: 0.8, sound: crouch, every: 0.5 }
  walk: { speed: 1.4, sound: walk, every: 0.5 }
  run: { speed: 4.5, sound: run, every: 0.3, breaksCover: true }

sounds: # a faint sound might be anything and makes a guard Curious; a loud one makes him Alerted
  crouch: { radius: 0 } # the way the game means you to travel
  walk: { radius: 10, sends: faintSound } # safe across a yard, not behind a man's back
  run: { radius: 20, sends: loudSound } # nobody with honest business runs
  drop-kill: { radius: 0 } # over before anyone can react
  ledge-drop: { radius: 6, sends: faintSound } # a soft thud
  hard-landing: { radius: 14, sends: loudSound } # the price of too long a drop
  lock-pick: { radius: 4, sends: faintSound } # the slow, quiet way in
  latch-break: { radius: 12, sends: loudSound } # the quick, loud one
  body-drag: { radius: 6, sends: faintSound } # tidying up has its own risk
  melee: { radius: 18, sends: loudSound } # a fight is never private
  dart-fired: { radius: 2, sends: faintSound } # a puff of air
  dart-impact: { radius: 8, sends: faintSound } # a miss, or a lure
  warangan: { radius: 0 } # a poison, applied by touch
  water-entry: { radius: 16, sends: loudSound } # a splash the size of a man
  swim: { radius: 3, sends: faintSound } # only a boat alongside hears it
  shout: { radius: 25, sends: told } # tuning: a little further than running feet
  gong: { radius: 60, sends: told } # tuning: covers a palace tier
  bell: { radius: 40, sends: told } # tuning: covers a warehouse row

deeds: # a provocation matters only to street guards, who need one before they fight
  kill: { sends: provocation, breaksCover: true }
  knock-out: { sends: provocation, breaksCover: true }
  attack:
    description: A blow that leaves him standing.
    inflicts: attacked
    sends: provocation
    breaksCover: true
  draw-weapon: { sends: provocation, breaksCover: true }
  run: { description: A dash too short to report as a gait., breaksCover: true }
  climb: { breaksCover: true }
  frighten: { description: Makes the target panic., inflicts: panic }
  distraction: { description: Draws informants to a place., leaves: distraction }
  move-body:
    effect: haul
    hauling: { gait: crouch, sound: body-drag }
    sends: provocation
    breaksCover: true
  drop-body: { effect: drop }
  hide-body: { effect: conceal, sends: provocation }
  douse: { description: Puts out the target light., effect: douse }
  drop-kill:
    description: Commits to a running drop on the target. Follow it with the blow.
    effect: commit
    commitment: { gait: run, within: 3, missSound: hard-landing } # tuning: one short run-up

things:
  body: { sends: bodyFound }
  distraction: { sends: distracted, sensedBy: recognition, lasts: 20 } # tuning: a brief scuffle

devices:
  gong: { sound: gong }
  bell: { sound: bell }
  torch: { relay: { range: 150, manned: 4 } } # tuning: a flame shows from wall to wall

modifiers:
  - name: darkness # one modifier, so that a shadow at night is no darker than either
    when: [{ night: true, lit: false }, { dark: true, lit: false }]
    change: { range: -40%, arc: -20 }
  - name: crowd # noise, and movement that he has learned to discount
    when: { crowd: true }
    change: { edgeFill: +1.5 }
    carry: -40%
  - name: water # a still surface carries sound
    when: { water: true }
    carry: +30%
  - name: rain # it masks sound, and is too thin to hide anyone
    when: { rain: true }
    carry: -20%
  - name: echo # tuning: a shout gains most from hard walls
    when: { confined: true }
    carry: +25%
    carryOf: { shout: +50% }
  - name: looking up # roofs stop being safe once there is a search
    whenGuard: [{ awareness: [alerted, combat] }, { alert: true }]
    set: { blindAbove: 1000 }

cover:
  roles:
    merchant: { validWhen: { district: upeh } }
    porter: { validWhen: { district: upeh } }
    dockworker: { validWhen: { district: upeh } }
    pilgrim: { validWhen: { district: upeh } }
    trader-assistant: { validWhen: { district: upeh } }
    worker: { validWhen: { district: gedung, tradeHours: true } }
    trade-agent: { validWhen: { district: gedung, tradeHours: true } }
    official: { validWhen: { district: citadel-outer } }
    servant: { validWhen: { district: citadel-outer } }
  excuses: [walk] # or no cover would survive a stroll past a guard
  burnsZone: true
  doubt: # tuning, but for the rate: long enough to read a sign, too short to case a door
    rate: 50%
    idleFor: 5
    idleOkWhen: { idleOk: true }
    awayFor: 10
    returnsWithin: 5

alarm:
  scope: zone
  lasts: 120 # tuning: outlasts a search, so the zone stays jumpy afterwards
  reinforcements: [{ archetype: pengawal-istana, count: 2 }] # tuning: unless the post says
  spacing: 1 # tuning: they come out of a door one by one

restockAfter: 300 # tuning: long enough that stepping out and back gains nothing

ledger: # tuning: a body is bad craft, a death is worse, and an informant's is worst
  entries:
    guardsKilled: { counts: killed, except: [mata-mata-perisik], weight: 10 }
    guardsKnockedOut: { counts: knockedOut, weight: 1 }
    bodiesLeft: { counts: bodyLeft, weight: 2 }
    bodiesFound: { counts: bodyFound, weight: 3 }
    informantsKilled: { counts: killed, of: [mata-mata-perisik], weight: 25 }
  ratings:
    - { name: clean, upTo: 0 }
    - { name: measured, upTo: 9 }
    - { name: careless, upTo: 24 }
    - { name: vicious }

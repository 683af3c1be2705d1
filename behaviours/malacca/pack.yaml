name: Malacca
description: Guards of a fifteenth-century port sultanate, from market wardens to the inner palace.

# A figure marked "tuning" is a starting value. The rest come from the game's design.
beat: 0.6

facts:
  night: { description: The sun is down. }
  rain: { description: Rain is falling. }
  dark: { description: "Shadow, even by day." }
  crowd: { description: "A busy lane, jetty or open market. Never indoors or on a channel." }
  water: { description: On or beside open water. }
  deep: { description: Water too deep to wade. Only boats go there. }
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

sounds:
  crouch: { radius: 0 } # the way the game means you to travel
  walk: { radius: 10, sends: faintSound }
  run: { radius: 20, sends: loudSound }
  drop-kill: { radius: 0 } # over before anyone can react
  ledge-drop: { radius: 6, sends: faintSound }
  hard-landing: { radius: 14, sends: loudSound }
  lock-pick: { radius: 4, sends: faintSound }
  latch-break: { radius: 12, sends: loudSound }
  body-drag: { radius: 6, sends: faintSound }
  melee: { radius: 18, sends: loudSound }
  dart-fired: { radius: 2, sends: faintSound } # a puff of air
  dart-impact: { radius: 8, sends: faintSound }
  warangan: { radius: 0 } # a poison, applied by touch
  water-entry: { radius: 16, sends: loudSound }
  swim: { radius: 3, sends: faintSound }
  shout: { radius: 25, sends: told } # tuning: a little further than running feet
  gong: { radius: 60, sends: told } # tuning: covers a palace tier
  bell: { radius: 40, sends: told } # tuning: covers a warehouse row

deeds:
  kill: { sends: provocation, breaksCover: true }
  knock-out: { sends: provocation, breaksCover: true }
  attack: { inflicts: attacked, sends: provocation, breaksCover: true }
  draw-weapon: { sends: provocation, breaksCover: true }
  climb: { breaksCover: true }
  frighten: { inflicts: panic }
  distraction: { leaves: distraction }
  move-body:
    effect: haul
    hauling: { gait: crouch, sound: body-drag }
    sends: provocation
    breaksCover: true
  drop-body: { effect: drop }
  hide-body: { effect: conceal }
  douse: { effect: douse }
  drop-kill:
    effect: commit
    commitment: { gait: run, within: 3, missSound: hard-landing } # tuning: one short run-up

things:
  body: { sends: bodyFound }
  distraction: { sends: distracted, sensedBy: recognition, lasts: 20 }

devices:
  gong: { sound: gong }
  bell: { sound: bell }
  torch: { relay: { range: 150, manned: 4 } } # tuning: a flame shows from wall to wall

modifiers:
  - name: darkness
    when: [{ night: true, lit: false }, { dark: true, lit: false }]
    change: { range: -40%, arc: -20 }
  - name: crowd # noise, and movement that he has learned to discount
    when: { crowd: true }
    change: { edgeFill: +1.5 }
    carry: -40%
  - name: water
    when: { water: true }
    carry: +30%
  - name: rain
    when: { rain: true }
    carry: -20%
  - name: echo # tuning: a shout gains most from hard walls
    when: { confined: true }
    carry: +25%
    carryOf: { shout: +50% }
  - name: looking up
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
  reinforcements: [{ archetype: pengawal-istana, count: 2 }]
  spacing: 1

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

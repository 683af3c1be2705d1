description: How everyone sees and hears, armed or not.
abstract: true

numbers: # tuning
  arc: 90
  nearRange: 10
  farRange: 18
  buildUp: 1.5 # seconds in view until full detection
  stunnedFor: 5 # a stun: time for a second intruder to close in
  wakeAfter: 40 # a knock-out
  dawdle: 3 # the pause between two strolls

senses:
  sight:
    arc: $arc
    range: $farRange
    bands:
      - name: near
        upTo: $nearRange
        misses: { gait: crouch, bush: true }
      - name: far
        misses:
          - { gait: crouch }
          - { night: true, lit: false }
          - { dark: true, lit: false }
    fooledWhile: { awareness: [unaware, curious, alerted] }
  hearing:
    fooledWhile: { awareness: [unaware, curious, alerted] }

meters:
  detection:
    description: The fill of his cone. It runs on unbroken whatever state he is in.
    fills: { sight: $buildUp }
    holds: 1 # tuning: ducking out for a moment does not wipe the slate
    sends: detected

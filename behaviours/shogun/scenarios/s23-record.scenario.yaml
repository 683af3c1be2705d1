name: "S23: the record tells of alarms and of harm to civilians"
pack: ..
duration: 3
level:
  bounds: [-40, -40, 40, 40]
  guards:
    - { id: g, archetype: guard, at: [0, 0] }
    - { id: c, archetype: civilian, at: [-20, 0], facing: 180 }
cases:
  - name: a clean run
    expect: [{ ledger: { alarmRaised: false, badges: [no-alarm, civilians-spared, bloodless] } }]
  - name: an alarm
    script: [{ time: 1, sound: gunshot, at: [8, 0] }]
    expect: [{ ledger: { alarmRaised: true, badges: [civilians-spared, bloodless] } }]
  - name: a civilian knocked out
    script: [{ time: 1, does: knock-out, target: c }]
    expect: [{ ledger: { entries: { civiliansHarmed: 1 }, badges: [no-alarm, bloodless] } }]
  - name: a guard killed
    script: [{ time: 1, does: kill, target: g }]
    expect: [{ ledger: { badges: [no-alarm, civilians-spared] } }]

# He is short-sighted on purpose.
chart: watch
numbers:
  range: 10 # metres
  makeSure: 2
  calmDown: 20
senses:
  sight:
    arc: 90
    range: $range
    fooledWhile: { awareness: unaware }
    bands: [{ name: near, upTo: 75% }, { name: far }]
  hearing: {}
meters:
  glimpse: { while: { awareness: unaware }, fills: { sight: 0 }, sends: glimpsed }
  suspicion: { while: { awareness: curious }, fills: { sight: $makeSure }, sends: confirmed }

name: Samurai
description: Wears armour, sees through any disguise, and leaves his place for no lure.
extends: veteran

senses:
  sight: { fooledWhile: null }
  hearing: { fooledWhile: null }

suffers:
  blade: attacked
  thrown-weapon: attacked
  pistol: stunned
  finishing-blow: finishingBlow

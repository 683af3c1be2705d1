description: A small pack to grow your own guards from.

# What a level, or the game, can say about a place.
facts:
  dark: { description: "Shadow, where guards see less far." }

gaits:
  crouch: { speed: 0.8 }
  walk: { speed: 1.4, sound: footstep }
  run: { speed: 4.5, sound: running, every: 0.3 }

# `sends` is the event that a guard's chart gets.
sounds:
  footstep: { radius: 5, sends: noise }
  running: { radius: 14, sends: noise }
  stone: { radius: 8, sends: noise }
  shout: { radius: 20, sends: told }

things:
  body: { sends: bodyFound }

modifiers:
  - name: darkness
    when: { dark: true, lit: false }
    change: { range: -50% }

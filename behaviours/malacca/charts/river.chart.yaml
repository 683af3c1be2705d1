# A street guard who keeps his partner told, however far apart their boats have drifted.
id: river
extends: street

states:
  alerted:
    entry:
      - notice
      - joinIncident
      - { type: makeSound, params: { sound: shout } }
      - { type: remember, params: { key: mustSignal } }
      - tellPartner

  combat:
    entry: [notice, tellPartner]

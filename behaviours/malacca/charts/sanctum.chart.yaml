# Nothing lies between his rest and his spear.
id: sanctum
extends: mortal

states:
  unaware:
    on:
      trespass: combat
      attacked: combat

  combat:
    description: He strikes at anyone in his region, from where he stands.
    tags: [combat]
    meta: { tree: strike }

# Written for Overseer. They bring into play the rules that no printed card here uses.

game: wasteland-warfare
cards:
  - id: isotope-flare-gun
    name: { en: Isotope Flare Gun, de: Isotopen-Leuchtpistole }
    kind: weapon
    ours: true
    caps: { "2020": 14, wave9: 14 }
    skill: pistol
    damage: [[physical, 1], [radiation, 2]]
    short: { range: green, dice: { black: 1, blue: 1 } }
    effects: [{ cost: [blast], effect: onFire }]
    critical: { rating: 3, damage: 2, dice: { yellow: 1 } }
  - id: stinger-harpoon
    name: { en: Stinger Harpoon, de: Stachelharpune }
    kind: weapon
    ours: true
    caps: { "2020": 15, wave9: 15 }
    skill: rifle
    damage: [[physical, 2]]
    short: { range: red, dice: { yellow: 1, blue: 1 } }
    long: { range: green, dice: { blue: 1 } }
    effects: [{ cost: [bottle], effect: poisoned, ifDamaged: true }, { cost: [bottle, star], effect: brokenLeg }]
    critical: { rating: 3, damage: 3, dice: { blue: 1 } }
  - id: coolant-mine
    name: { en: Coolant Mine, de: Kühlmittelmine }
    kind: weapon
    ours: true
    caps: { "2020": 8, wave9: 8 }
    skill: throw
    damage: [[energy, 2]]
    short: { dice: { black: 1, yellow: 1 } }
    effects: [{ cost: [], effect: frozen }]
    area: yellow
    mine: orange
  - id: bitter-tonic
    name: { en: Bitter Tonic, de: Bittertonikum }
    kind: chem
    ours: true
    caps: { "2020": 6, wave9: 6 }
    cures: [poisoned]
    curesAddiction: true
    timed: { counters: 2, modifiers: [{ stat: resistsPoisoned }] }
  - id: last-word
    name: { en: Last Word, de: Das letzte Wort }
    kind: perk
    ours: true
    caps: { "2020": 6, wave9: 6 }
    overrides: { lastAction: always }
  - id: strongbox
    name: { en: Strongbox, de: Geldkassette }
    kind: gear
    ours: true
    caps: { "2020": null, wave9: null }
dangers:
  - id: bear-trap
    name: { en: Bear trap, de: Bärenfalle }
    damage: [physical, 1]
    condition: brokenLeg
  - id: rusty-needle
    name: { en: Rusty needle, de: Rostige Nadel }
    condition: poisoned
  - id: cracked-cell
    name: { en: Cracked fusion cell, de: Gesprungene Fusionszelle }
    damage: [radiation, 2]
  - id: fuel-fumes
    name: { en: Fuel fumes, de: Benzindämpfe }
    condition: onFire
  - id: live-wire
    name: { en: Live wire, de: Blanker Draht }
    damage: [energy, 1]
    condition: stunned
salvage:
  - stimpak
  - radaway
  - blood-pack
  - nuka-cola
  - nuka-cherry
  - iguana-bits
  - mutant-hound-meat
  - buffout
  - mentats
  - psycho
  - jet
  - bourbon
  - bitter-tonic
  - fragmentation-grenade
  - fragmentation-grenade
  - coolant-mine
  - laser-pistol
  - 44-revolver
  - combat-rifle
  - power-fist
  - stinger-harpoon
  - isotope-flare-gun

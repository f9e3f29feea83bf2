# Figures of the printed cards; CREDITS.md names the transcriptions.

game: wasteland-warfare
cards:
  - id: 10mm-pistol
    name: { en: 10mm Pistol, de: 10-mm-Pistole }
    kind: weapon
    caps: { "2020": 6, wave9: 6 }
    skill: pistol
    damage: [[physical, 2]]
    short: { range: blue, dice: { black: 1, green: 1 } }
    critical: { rating: 2, damage: 2, dice: { black: 1, yellow: 1 } }
  - id: pipe-pistol
    name: { en: Pipe Pistol, de: Impro-Pistole }
    kind: weapon
    caps: { "2020": 3, wave9: 2 }
    skill: pistol
    damage: [[physical, 1]]
    short: { range: black, dice: { black: 2 } }
    critical: { rating: 2, damage: 2, dice: { yellow: 1 } }
  - id: 44-revolver
    name: { en: .44 Revolver, de: .44-Revolver }
    kind: weapon
    caps: { "2020": 6, wave9: 6 }
    skill: pistol
    damage: [[physical, 2]]
    short: { range: blue, dice: { yellow: 2 } }
    critical: { rating: 3, damage: 3, dice: { black: 1 } }
  - id: laser-pistol
    name: { en: Laser Pistol, de: Laserpistole }
    kind: weapon
    caps: { "2020": 7, wave9: 7 }
    skill: pistol
    damage: [[energy, 2]]
    short: { range: blue, dice: { green: 1, yellow: 1 } }
    critical: { rating: 2, damage: 3, dice: { yellow: 1 } }
  - id: gamma-gun
    name: { en: Gamma Gun, de: Gammapistole }
    kind: weapon
    caps: { "2020": 15, wave9: 13 }
    skill: pistol
    damage: [[radiation, 3]]
    short: { range: green, dice: { green: 1, yellow: 1 } }
    long: { range: red, dice: { yellow: 1 } }
    critical: { rating: 3, damage: 4, dice: { yellow: 1 } }
  - id: hunting-rifle
    name: { en: Hunting Rifle, de: Jagdgewehr }
    kind: weapon
    caps: { "2020": 20, wave9: 18 }
    skill: rifle
    damage: [[physical, 2]]
    short: { range: blue, dice: { yellow: 2 } }
    long: { range: black, dice: { green: 2 } }
    critical: { rating: 3, damage: 4, dice: {}, onlyAt: long }
  - id: assault-rifle
    name: { en: Assault Rifle, de: Sturmgewehr }
    kind: weapon
    caps: { "2020": 8, wave9: 9 }
    skill: rifle
    damage: [[physical, 2]]
    short: { range: red, dice: { black: 1, green: 1 } }
    long: { range: green, dice: { black: 1 } }
    critical: { rating: 4, damage: 3, dice: { yellow: 2 } }
  - id: combat-rifle
    name: { en: Combat Rifle, de: Kampfgewehr }
    kind: weapon
    caps: { "2020": 14, wave9: 16 }
    skill: rifle
    damage: [[physical, 2]]
    short: { range: green, dice: { black: 1, yellow: 1 } }
    long: { range: black, dice: { green: 1, yellow: 1 } }
    critical: { rating: 3, damage: 3, dice: { black: 1 } }
  - id: combat-shotgun
    name: { en: Combat Shotgun, de: Kampfflinte }
    kind: weapon
    caps: { "2020": 10, wave9: 9 }
    skill: rifle
    damage: [[physical, 2]]
    short: { range: red, dice: { black: 2 } }
    long: { range: blue, dice: {} }
    effects: [{ cost: [bottle], effect: brokenArm, criticalOnly: true }]
    critical: { rating: 4, damage: 4, dice: { blue: 1 }, onlyAt: short }
  - id: bolt-action-pipe-rifle
    name: { en: Bolt-Action Pipe Rifle, de: Impro-Repetiergewehr }
    kind: weapon
    caps: { "2020": 10, wave9: 11 }
    skill: rifle
    damage: [[physical, 2]]
    short: { range: green, dice: { green: 1, yellow: 1 } }
    long: { range: blue, dice: { black: 1 } }
    critical: { rating: 3, damage: 2, dice: { black: 1, yellow: 1 } }
  - id: laser-rifle
    name: { en: Laser Rifle, de: Lasergewehr }
    kind: weapon
    caps: { "2020": 30, wave9: 24 }
    skill: rifle
    damage: [[energy, 2]]
    short: { range: black, dice: { black: 1, blue: 1 } }
    long: { range: black, dice: { yellow: 1, blue: 1 } }
    effects: [{ cost: [bottle], effect: ignoreArmour1 }, { cost: [bottle, bottle], effect: onFire }]
    critical: { rating: 4, damage: 4, dice: {}, freeIcons: [bottle] }
  - id: plasma-rifle
    name: { en: Plasma Rifle, de: Plasmagewehr }
    kind: weapon
    caps: { "2020": 24, wave9: 16 }
    skill: rifle
    damage: [[energy, 2]]
    short: { range: red, dice: { green: 1, yellow: 1 } }
    long: { range: black, dice: { black: 1 } }
    critical: { rating: 4, damage: 3, dice: {}, freeIcons: [reduce, reduce] }
    lowerArmour: true
  - id: missile-launcher
    name: { en: Missile Launcher, de: Raketenwerfer }
    kind: weapon
    caps: { "2020": 41, wave9: 52 }
    skill: heavy
    damage: [[physical, 2]]
    short: { range: black, dice: { black: 1, yellow: 1 } }
    long: { range: black, dice: { black: 1, yellow: 1 } }
    critical: { rating: 3, damage: 3, dice: { black: 1, yellow: 1 } }
    slowFiring: true
    area: yellow
    targetBonus: 1
    scatter: [[1, orange], [3, yellow], [5, red]]
  - id: minigun
    name: { en: Minigun, de: Minigun }
    kind: weapon
    caps: { "2020": 23, wave9: 23 }
    skill: heavy
    damage: [[physical, 1]]
    short: { range: black, dice: { black: 1 } }
    long: { range: black, dice: {} }
    critical: { rating: 3, damage: 3, dice: { yellow: 2 }, singleShot: true, freeIcons: [reduce, reduce] }
    minStr: 7
    slowFiring: true
    walkedFire: { shots: 5, range: yellow }
  - id: fragmentation-grenade
    name: { en: Fragmentation Grenade, de: Splittergranate }
    kind: weapon
    caps: { "2020": 7, wave9: 6 }
    skill: throw
    damage: [[physical, 2]]
    short: { dice: { black: 1, yellow: 1 } }
    area: orange
    targetBonus: 1
    scatter: [[1, orange], [3, yellow]]
    grenade: true
  - id: improvised-weapon
    name: { en: Improvised Weapon, de: Improvisierte Waffe }
    kind: weapon
    caps: { "2020": 0, wave9: 0 }
    skill: melee
    damage: [[physical, 1]]
    short: { dice: { green: 1 } }
  - id: baseball-bat
    name: { en: Baseball Bat, de: Baseballschläger }
    kind: weapon
    caps: { "2020": 2, wave9: 3 }
    skill: melee
    damage: [[physical, 1]]
    short: { dice: { black: 1, yellow: 1 } }
    effects:
      [
        { cost: [bottle], effect: reduceArmour1, limit: 2 },
        { cost: [star], effect: damage1, criticalOnly: true },
        { cost: [blast], effect: stunned, criticalOnly: true },
      ]
    critical: { rating: 2, damage: 2, dice: { blue: 1 } }
  - id: board
    name: { en: Board, de: Brett }
    kind: weapon
    caps: { "2020": 8, wave9: 8 }
    skill: melee
    damage: [[physical, 2]]
    short: { dice: { black: 1 } }
    critical: { rating: 3, damage: 2, dice: { yellow: 1 } }
  - id: pipe-wrench
    name: { en: Pipe Wrench, de: Rohrzange }
    kind: weapon
    caps: { "2020": 6, wave9: 6 }
    skill: melee
    damage: [[physical, 2]]
    short: { dice: { yellow: 1 } }
    critical: { rating: 2, damage: 2, dice: { black: 1 } }
  - id: sledgehammer
    name: { en: Sledgehammer, de: Vorschlaghammer }
    kind: weapon
    caps: { "2020": 12, wave9: 12 }
    skill: melee
    damage: [[physical, 2]]
    short: { dice: { yellow: 2 } }
    effects: [{ cost: [bottle], effect: stunned, criticalOnly: true }]
    critical: { rating: 3, damage: 3, dice: { blue: 1 } }
  - id: machete
    name: { en: Machete, de: Machete }
    kind: weapon
    caps: { "2020": 2, wave9: 3 }
    skill: melee
    damage: [[physical, 1]]
    short: { dice: { black: 1, green: 1 } }
    critical: { rating: 3, damage: 2, dice: { black: 1 } }
  - id: baton
    name: { en: Baton, de: Schlagstock }
    kind: weapon
    caps: { "2020": 10, wave9: 10 }
    skill: melee
    damage: [[physical, 2]]
    short: { dice: { green: 2 } }
    critical: { rating: 3, damage: 2, dice: { black: 1, yellow: 1 } }
  - id: power-fist
    name: { en: Power Fist, de: Powerfaust }
    kind: weapon
    caps: { "2020": 9, wave9: 6 }
    skill: melee
    damage: [[physical, 1]]
    short: { dice: { black: 2 } }
    effects: [{ cost: [bottle], effect: stunned }]
    critical: { rating: 3, damage: 2, dice: { yellow: 1 } }
  - id: dog-bite
    name: { en: Dog Bite, de: Hundebiss }
    kind: weapon
    caps: { "2020": 0, wave9: 0 }
    onlyFor: dog
    skill: melee
    damage: [[physical, 2]]
    short: { dice: { green: 1, yellow: 1, blue: 1 } }
    effects:
      [
        { cost: [bottle], effect: removeReaction },
        { cost: [star], effect: gainAp },
        { cost: [blast], effect: brokenArm },
      ]
    critical: { rating: 2, damage: 2, dice: { black: 1 } }
  - id: hound-bite
    name: { en: Hound Bite, de: Mutantenhundbiss }
    kind: weapon
    caps: { "2020": 0, wave9: 0 }
    onlyFor: mutant-hound
    skill: melee
    damage: [[physical, 2]]
    short: { dice: { black: 1, yellow: 1, blue: 1 } }
    effects:
      [
        { cost: [bottle], effect: removeReaction },
        { cost: [star], effect: gainAp },
        { cost: [blast], effect: brokenArm },
      ]
    critical: { rating: 3, damage: 3, dice: { yellow: 1 } }
  - id: deathclaw-swipe
    name: { en: Deathclaw Swipe, de: Krallenhieb }
    kind: weapon
    caps: { "2020": 0, wave9: 0 }
    onlyFor: deathclaw
    skill: melee
    damage: [[physical, 2]]
    short: { dice: { yellow: 2, blue: 1 } }
    effects: [{ cost: [bottle], effect: stunned }, { cost: [blast], effect: pushBack, range: orange }]
  - id: deathclaw-crush
    name: { en: Deathclaw Crush, de: Zermalmen }
    kind: weapon
    caps: { "2020": 0, wave9: 0 }
    onlyFor: deathclaw
    skill: melee
    damage: [[physical, 3]]
    short: { dice: { yellow: 3 } }
    effects: [{ cost: [], effect: stunned }, { cost: [], effect: pushBack, range: yellow }]
    primed: { tokens: 3, attribute: str, against: agi }

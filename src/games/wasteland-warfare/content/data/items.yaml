# Figures of the printed cards; CREDITS.md names the transcriptions.

game: wasteland-warfare
cards:
  - id: t-45-power-armor
    name: { en: T-45 Power Armor, de: T-45 Power Armor }
    kind: powerArmour
    caps: { "2020": 36, wave9: 44 }
    capacity: 3
    intact:
      {
        modifiers: [{ stat: str, amount: 2 }, { stat: agi, amount: -1 }],
        armour: { physical: [2, 1], energy: [2, 1], radiation: [4, 1] },
      }
    degraded:
      {
        modifiers: [{ stat: str, amount: 2 }, { stat: agi, amount: -1 }],
        armour: { physical: [3, 0], energy: [2, 0], radiation: [4, 0] },
      }
    modifiers: [{ stat: safeFalls }]
  - id: t-51-power-armor
    name: { en: T-51 Power Armor, de: T-51 Power Armor }
    kind: powerArmour
    caps: { "2020": 54, wave9: 60 }
    capacity: 3
    intact: { modifiers: [{ stat: str, amount: 2 }], armour: { physical: [3, 1], energy: [2, 1], radiation: [4, 1] } }
    degraded: { modifiers: [{ stat: str, amount: 2 }], armour: { physical: [3, 0], energy: [3, 0], radiation: [4, 0] } }
    modifiers: [{ stat: safeFalls }]
  - id: t-60-power-armor
    name: { en: T-60 Power Armor, de: T-60 Power Armor }
    kind: powerArmour
    caps: { "2020": 72, wave9: 82 }
    capacity: 4
    intact: { modifiers: [{ stat: str, amount: 3 }], armour: { physical: [3, 1], energy: [3, 1], radiation: [4, 1] } }
    degraded: { modifiers: [{ stat: str, amount: 3 }], armour: { physical: [3, 0], energy: [3, 0], radiation: [4, 0] } }
    modifiers: [{ stat: safeFalls }]
  - id: combat-armor
    name: { en: Combat Armor, de: Kampfrüstung }
    kind: armour
    caps: { "2020": 18, wave9: 8 }
    sets: { physical: 2, energy: 2, radiation: 0 }
  - id: sturdy-combat-armor
    name: { en: Sturdy Combat Armor, de: Robuste Kampfrüstung }
    kind: armour
    caps: { "2020": 30, wave9: 22 }
    sets: { physical: 3, energy: 3, radiation: 0 }
  - id: sturdy-leather-armor
    name: { en: Sturdy Leather Armor, de: Robuste Lederrüstung }
    kind: armour
    caps: { "2020": 23, wave9: 15 }
    sets: { physical: 2, energy: 3, radiation: 0 }
  - id: damaged-hazmat-suit
    name: { en: Damaged Hazmat Suit, de: Beschädigter Schutzanzug }
    kind: armour
    caps: { "2020": 15, wave9: 5 }
    sets: { radiation: 3 }
  - id: army-helmet
    name: { en: Army Helmet, de: Armeehelm }
    kind: armour
    caps: { "2020": 15, wave9: 14 }
    modifiers: [{ stat: physical, amount: 2 }]
  - id: armor-1-1
    name: { en: Armor 1/1, de: Rüstung 1/1 }
    kind: armour
    caps: { "2020": null, wave9: 3 }
    sets: { physical: 1, energy: 1, radiation: 0 }
  - id: armor-3-2
    name: { en: Armor 3/2, de: Rüstung 3/2 }
    kind: armour
    caps: { "2020": null, wave9: 15 }
    sets: { physical: 3, energy: 2, radiation: 0 }
  - id: armor-4-4
    name: { en: Armor 4/4, de: Rüstung 4/4 }
    kind: armour
    caps: { "2020": null, wave9: 45 }
    sets: { physical: 4, energy: 4, radiation: 0 }
  - id: aviator-cap
    name: { en: Aviator Cap, de: Fliegerkappe }
    kind: clothing
    caps: { "2020": 15, wave9: 21 }
    onlyFor: super-mutants
    modifiers: [{ stat: physical }, { stat: energy }, { stat: per, amount: 2 }]
  - id: patched-three-piece-suit
    name: { en: Patched Three-Piece Suit, de: Geflickter Dreiteiler }
    kind: clothing
    caps: { "2020": 5, wave9: 8 }
    modifiers: [{ stat: per }, { stat: cha }]
  - id: stimpak
    name: { en: Stimpak, de: Stimpak }
    kind: chem
    caps: { "2020": 38, wave9: 26 }
    heal: 4
    cures: [brokenArm, brokenLeg]
  - id: radaway
    name: { en: RadAway, de: RadAway }
    kind: chem
    caps: { "2020": 20, wave9: 10 }
    healRadiation: 4
  - id: blood-pack
    name: { en: Blood Pack, de: Blutbeutel }
    kind: food
    caps: { "2020": 20, wave9: 15 }
    heal: 3
  - id: nuka-cola
    name: { en: Nuka-Cola, de: Nuka-Cola }
    kind: food
    caps: { "2020": 20, wave9: 15 }
    heal: 3
    radiation: 1
    ap: 1
  - id: nuka-cherry
    name: { en: Nuka-Cherry, de: Nuka-Cherry }
    kind: food
    caps: { "2020": 26, wave9: 23 }
    heal: 4
    radiation: 1
    ap: 1
  - id: iguana-bits
    name: { en: Iguana Bits, de: Leguanhäppchen }
    kind: food
    caps: { "2020": 26, wave9: 20 }
    heal: 2
    radiation: 1
    cooked: { heal: 4 }
  - id: mutant-hound-meat
    name: { en: Mutant Hound Meat, de: Mutantenhundfleisch }
    kind: food
    caps: { "2020": 29, wave9: 22 }
    heal: 3
    radiation: 1
    cooked: { healRadiation: 3, heal: 3 }
  - id: buffout
    name: { en: Buffout, de: Buffout }
    kind: chem
    caps: { "2020": 20, wave9: 13 }
    staged: [[{ stat: str }, { stat: end, amount: 3 }], [], [{ stat: str, amount: 2 }]]
    addiction: { on: star, modifiers: [{ stat: str, amount: -1 }, { stat: end, amount: -1 }] }
  - id: mentats
    name: { en: Mentats, de: Mentats }
    kind: chem
    caps: { "2020": 13, wave9: 9 }
    staged: [[{ stat: int }], [{ stat: per }, { stat: int }], [{ stat: per }]]
    addiction: { on: blast, modifiers: [{ stat: cha, amount: -1 }] }
  - id: psycho
    name: { en: Psycho, de: Psycho }
    kind: chem
    caps: { "2020": 20, wave9: 10 }
    staged:
      [
        [{ stat: physical }, { stat: energy }, { stat: radiation }],
        [{ stat: black, when: { skills: [melee] } }],
        [{ stat: physical }, { stat: energy }, { stat: radiation }],
      ]
    addiction:
      {
        on: star,
        modifiers:
          [
            { stat: str, amount: -1 },
            { stat: physical, amount: -1 },
            { stat: energy, amount: -1 },
            { stat: radiation, amount: -1 },
          ],
      }
  - id: jet
    name: { en: Jet, de: Jet }
    kind: chem
    caps: { "2020": 20, wave9: 12 }
    staged: [[{ stat: reactions }], [{ stat: movementAp }], [{ stat: ap }]]
    addiction: { on: star, modifiers: [{ stat: agi, amount: -2 }] }
  - id: bourbon
    name: { en: Bourbon, de: Bourbon }
    kind: alcohol
    caps: { "2020": 7, wave9: 8 }
    staged: [[{ stat: str }, { stat: int, amount: -1 }], [{ stat: end }], []]
    addiction: { on: blast, modifiers: [{ stat: agi, amount: -1 }] }
  - id: comfort-grip
    name: { en: Comfort Grip, de: Komfortgriff }
    kind: mod
    caps: { "2020": 12, wave9: 10 }
    fits: [pistol, rifle]
    modifiers: [{ stat: skill, amount: 2, when: { band: short } }]
  - id: hardened-receiver
    name: { en: Hardened Receiver, de: Gehärtetes Gehäuse }
    kind: mod
    caps: { "2020": 12, wave9: 7 }
    fits: [pistol, rifle]
    modifiers: [{ stat: blanksToDamage }]
  - id: dissipating
    name: { en: Dissipating, de: Ableitend }
    kind: mod
    caps: { "2020": 7, wave9: 7 }
    fits: [armour]
    modifiers: [{ stat: energy }]
  - id: brawler
    name: { en: Brawler, de: Raufbold }
    kind: leader
    caps: { "2020": 10, wave9: 7 }
    modifiers: [{ stat: yellow, when: { skills: [melee] } }, { stat: cha, amount: 2 }]
  - id: hunter
    name: { en: Hunter, de: Jäger }
    kind: leader
    caps: { "2020": 10, wave9: 10 }
    modifiers: [{ stat: green, when: { skills: [rifle], band: long } }, { stat: awareness, aura: friends }]
  - id: wasteland-searcher
    name: { en: Wasteland Searcher, de: Ödlandsucher }
    kind: leader
    caps: { "2020": 5, wave9: 5 }
    modifiers:
      [
        { stat: green, aura: friends, when: { skills: [search] } },
        { stat: yellow, aura: friends, when: { skills: [search] } },
        { stat: extraFinds },
      ]
  - id: warden
    name: { en: Warden, de: Hüter }
    kind: leader
    caps: { "2020": 20, wave9: 12 }
    modifiers: [{ stat: freeWithdrawal, aura: friends }, { stat: resistsStunned, aura: friends }]
  - id: heroic
    name: { en: Heroic, de: Heroisch }
    kind: heroic
    caps: { "2020": 60, wave9: 48 }
    modifiers:
      [
        { stat: health },
        { stat: critical },
        { stat: luck },
        { stat: vats },
        { stat: movementAp },
        { stat: attackAp },
        { stat: expertiseAp },
      ]
  - id: armor-boost
    name: { en: Armor Boost, de: Rüstungsbonus }
    kind: boost
    caps: { "2020": 6, wave9: 6 }
    modifiers: [{ stat: boosts }]

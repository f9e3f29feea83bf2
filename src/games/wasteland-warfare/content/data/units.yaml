# Figures of the printed cards; CREDITS.md names the transcriptions. Sizes follow WW-RNG-3.

game: wasteland-warfare
units:
  - id: sole-survivor
    name: { en: Sole Survivor, de: Einziger Überlebender }
    faction: survivors
    type: null
    uniqueGroup: sole-survivor
    size: normal
    caps: { "2020": 103, wave9: 89 }
    special: { str: 5, per: 7, end: 4, cha: 5, int: 5, agi: 7, luc: 4 }
    healthFrom: agi
    move: yellow
    charge: red
    awareness: black
    skills:
      {
        heavy: str,
        melee: str,
        pistol: per,
        rifle: per,
        resistCry: cha,
        presence: cha,
        computers: int,
        search: int,
        throw: agi,
        lockpick: agi,
      }
    skillRange: { presence: blue, throw: green }
    armour:
      {
        "2020": { physical: [3, 0], energy: [3, 0], radiation: [1, 0] },
        wave9: { physical: [0, 0], energy: [0, 0], radiation: [0, 0] },
      }
    traits: [dog-handler]
    equipped: []
    modifiers: [{ stat: prepareAp }]
  - id: sole-survivor-day-one
    name: { en: Sole Survivor Day One, de: "Einziger Überlebender, Tag 1" }
    faction: survivors
    type: null
    uniqueGroup: sole-survivor
    size: normal
    caps: { "2020": 81, wave9: 68 }
    special: { str: 4, per: 5, end: 4, cha: 5, int: 5, agi: 6, luc: 4 }
    healthFrom: agi
    move: yellow
    charge: red
    awareness: black
    skills:
      {
        heavy: str,
        melee: str,
        pistol: per,
        rifle: per,
        resistCry: cha,
        presence: cha,
        computers: int,
        search: int,
        throw: agi,
        lockpick: agi,
      }
    skillRange: { presence: blue, throw: green }
    armour:
      {
        "2020": { physical: [3, 0], energy: [3, 0], radiation: [1, 0] },
        wave9: { physical: [0, 0], energy: [0, 0], radiation: [0, 0] },
      }
    traits: [dog-handler]
    equipped: []
    modifiers: [{ stat: prepareAp }]
  - id: settler
    name: { en: Settler, de: Siedler }
    faction: survivors
    type: null
    uniqueGroup: null
    size: normal
    caps: { "2020": 40, wave9: 40 }
    special: { str: 3, per: 6, end: 4, cha: 4, int: 4, agi: 4, luc: 3 }
    healthFrom: end
    move: yellow
    charge: red
    awareness: green
    skills: { melee: str, search: per, pistol: per, rifle: per, resistCry: cha, presence: cha, computers: int }
    skillRange: { presence: green }
    armour:
      {
        "2020": { physical: [1, 0], energy: [1, 0], radiation: [0, 0] },
        wave9: { physical: [0, 0], energy: [0, 0], radiation: [0, 0] },
      }
    traits: []
    equipped: []
    modifiers: [{ stat: prepareAp }]
  - id: enslaved-tech
    name: { en: Enslaved Tech, de: Versklavter Techniker }
    faction: survivors
    type: null
    uniqueGroup: null
    size: normal
    caps: { "2020": 35, wave9: 32 }
    special: { str: 3, per: 3, end: 3, cha: 3, int: 8, agi: 5, luc: 3 }
    healthFrom: end
    move: red
    charge: red
    awareness: green
    skills:
      { melee: str, pistol: per, rifle: per, resistCry: cha, presence: cha, computers: int, search: int, lockpick: agi }
    skillRange: { presence: red }
    armour:
      {
        "2020": { physical: [1, 0], energy: [1, 0], radiation: [0, 0] },
        wave9: { physical: [0, 0], energy: [0, 0], radiation: [0, 0] },
      }
    traits: [free, genius, back-up]
    equipped: []
    modifiers: [{ stat: prepareAp }]
  - id: dogmeat
    name: { en: Dogmeat, de: Dogmeat }
    faction: survivors
    type: dog
    uniqueGroup: dogmeat
    size: normal
    caps: { "2020": 110, wave9: 83 }
    special: { str: 5, per: 8, end: 5, cha: 3, int: 4, agi: 6, luc: 2 }
    healthFrom: agi
    move: red
    charge: blue
    awareness: black
    skills: { resistCry: str, presence: cha, melee: agi }
    skillRange: { presence: yellow }
    armour:
      {
        "2020": { physical: [2, 0], energy: [2, 0], radiation: [0, 0] },
        wave9: { physical: [2, 0], energy: [2, 0], radiation: [0, 0] },
      }
    traits: [senses, cannot-climb]
    equipped: [dog-bite]
    modifiers: [{ stat: prepareAp }, { stat: movementAp }]
  - id: super-mutant
    name: { en: Super Mutant, de: Supermutant }
    faction: super-mutants
    type: null
    uniqueGroup: null
    size: large
    caps: { "2020": 40, wave9: 40 }
    special: { str: 6, per: 4, end: 6, cha: 3, int: 3, agi: 5, luc: 3 }
    healthFrom: end
    move: yellow
    charge: red
    awareness: green
    skills: { resistCry: str, heavy: str, melee: str, search: per, pistol: per, rifle: per, presence: cha, throw: agi }
    skillRange: { presence: yellow, throw: blue }
    armour:
      {
        "2020": { physical: [1, 0], energy: [1, 0], radiation: immune },
        wave9: { physical: [0, 0], energy: [0, 0], radiation: immune },
      }
    traits: []
    equipped: []
    doubtful: [special.str]
    modifiers: [{ stat: prepareAp }]
  - id: brute
    name: { en: Brute, de: Rohling }
    faction: super-mutants
    type: null
    uniqueGroup: null
    size: large
    caps: { "2020": 87, wave9: 77 }
    special: { str: 8, per: 3, end: 8, cha: 3, int: 3, agi: 4, luc: 3 }
    healthFrom: end
    move: yellow
    charge: green
    awareness: green
    skills:
      {
        battleCry: str,
        resistCry: str,
        presence: str,
        heavy: str,
        melee: str,
        search: per,
        pistol: per,
        rifle: per,
        throw: agi,
      }
    skillRange: { battleCry: yellow, presence: blue, throw: black }
    armour:
      {
        "2020": { physical: [2, 0], energy: [2, 0], radiation: immune },
        wave9: { physical: [0, 0], energy: [0, 0], radiation: immune },
      }
    traits: []
    equipped: []
    modifiers: [{ stat: prepareAp }]
  - id: aviator
    name: { en: Aviator, de: Flieger }
    faction: super-mutants
    type: null
    uniqueGroup: aviator
    size: large
    caps: { "2020": 88, wave9: 90 }
    special: { str: 7, per: 4, end: 8, cha: 4, int: 4, agi: 5, luc: 3 }
    healthFrom: end
    move: yellow
    charge: red
    awareness: blue
    skills: { resistCry: str, heavy: str, melee: str, search: per, pistol: per, rifle: per, presence: cha, throw: agi }
    skillRange: { presence: green, throw: blue }
    armour:
      {
        "2020": { physical: [2, 0], energy: [1, 0], radiation: immune },
        wave9: { physical: [0, 0], energy: [0, 0], radiation: immune },
      }
    traits: []
    equipped: [aviator-cap]
    modifiers: [{ stat: prepareAp }]
  - id: mutant-hound
    name: { en: Mutant Hound, de: Mutantenhund }
    faction: super-mutants
    type: dog
    uniqueGroup: null
    size: large
    caps: { "2020": 63, wave9: 63 }
    special: { str: 6, per: 7, end: 5, cha: 2, int: 2, agi: 7, luc: 1 }
    healthFrom: end
    move: red
    charge: blue
    awareness: black
    skills: { resistCry: str, melee: str, presence: cha }
    skillRange: { presence: yellow }
    armour:
      {
        "2020": { physical: [1, 0], energy: [1, 0], radiation: immune },
        wave9: { physical: [1, 0], energy: [1, 0], radiation: immune },
      }
    traits: [senses, leap]
    equipped: [hound-bite]
    doubtful: [special.end]
    modifiers: [{ stat: prepareAp }, { stat: movementAp }]
  - id: deathclaw
    name: { en: Deathclaw, de: Todeskralle }
    faction: null
    type: creature
    uniqueGroup: null
    size: huge
    caps: { "2020": 295, wave9: 240 }
    special: { str: 11, per: 5, end: 12, cha: 2, int: 2, agi: 2, luc: 1 }
    healthFrom: end
    move: yellow
    charge: green
    awareness: black
    skills: { battleCry: str, resistCry: str, search: per, melee: per, presence: cha }
    skillRange: { battleCry: yellow, presence: blue }
    armour:
      {
        "2020": { physical: [3, 1], energy: [3, 1], radiation: immune },
        wave9: { physical: [3, 1], energy: [3, 1], radiation: immune },
      }
    traits: [barge, unnerving, cannot-climb, cry-immune, unimpeded]
    equipped: [deathclaw-swipe, deathclaw-crush]
    modifiers: []
  - id: aspirant-goddard
    name: { en: Aspirant Goddard, de: Anwärter Goddard }
    faction: brotherhood
    type: null
    uniqueGroup: aspirant-goddard
    size: normal
    caps: { "2020": 105, wave9: 114 }
    special: { str: 5, per: 3, end: 4, cha: 5, int: 4, agi: 3, luc: 1 }
    healthFrom: end
    move: yellow
    charge: red
    awareness: blue
    skills:
      {
        heavy: str,
        melee: str,
        pistol: per,
        rifle: per,
        resistCry: cha,
        presence: cha,
        computers: int,
        search: int,
        throw: agi,
      }
    skillRange: { presence: red, throw: green }
    armour:
      {
        "2020": { physical: [2, 0], energy: [1, 0], radiation: [0, 0] },
        wave9: { physical: [0, 0], energy: [0, 0], radiation: [0, 0] },
      }
    traits: []
    equipped: [t-60-power-armor]
    modifiers: [{ stat: prepareAp }]
  - id: knight
    name: { en: Knight, de: Ritter }
    faction: brotherhood
    type: null
    uniqueGroup: null
    size: normal
    caps: { "2020": 65, wave9: 53 }
    special: { str: 5, per: 6, end: 5, cha: 5, int: 5, agi: 6, luc: 2 }
    healthFrom: end
    move: yellow
    charge: red
    awareness: blue
    skills:
      {
        heavy: str,
        melee: str,
        pistol: per,
        rifle: per,
        resistCry: cha,
        presence: cha,
        lockpick: int,
        computers: int,
        search: int,
        throw: agi,
      }
    skillRange: { presence: green, throw: green }
    armour:
      {
        "2020": { physical: [2, 0], energy: [2, 0], radiation: [0, 0] },
        wave9: { physical: [0, 0], energy: [0, 0], radiation: [0, 0] },
      }
    traits: [hardy]
    equipped: []
    modifiers: [{ stat: prepareAp }]
  - id: initiate
    name: { en: Initiate, de: Initiand }
    faction: brotherhood
    type: null
    uniqueGroup: null
    size: normal
    caps: { "2020": null, wave9: 35 }
    special: { str: 4, per: 5, end: 4, cha: 4, int: 4, agi: 5, luc: 1 }
    healthFrom: end
    move: yellow
    charge: red
    awareness: green
    skills:
      { melee: str, pistol: per, rifle: per, resistCry: cha, presence: cha, computers: int, search: int, throw: agi }
    skillRange: { presence: red, throw: green }
    armour:
      {
        "2020": { physical: [0, 0], energy: [0, 0], radiation: [0, 0] },
        wave9: { physical: [0, 0], energy: [0, 0], radiation: [0, 0] },
      }
    traits: []
    equipped: []
    modifiers: [{ stat: prepareAp }]
  - id: paladin
    name: { en: Paladin, de: Paladin }
    faction: brotherhood
    type: null
    uniqueGroup: null
    size: normal
    caps: { "2020": 90, wave9: 77 }
    special: { str: 6, per: 7, end: 5, cha: 6, int: 6, agi: 7, luc: 4 }
    healthFrom: end
    move: yellow
    charge: red
    awareness: black
    skills:
      {
        heavy: str,
        melee: str,
        pistol: per,
        rifle: per,
        battleCry: cha,
        resistCry: cha,
        presence: cha,
        computers: int,
        search: int,
        throw: agi,
      }
    skillRange: { battleCry: orange, presence: blue, throw: green }
    armour:
      {
        "2020": { physical: [3, 0], energy: [2, 0], radiation: [1, 0] },
        wave9: { physical: [0, 0], energy: [0, 0], radiation: [0, 0] },
      }
    traits: []
    equipped: []
    modifiers: [{ stat: prepareAp }]
  - id: field-scribe
    name: { en: Field Scribe, de: Feldgelehrter }
    faction: brotherhood
    type: null
    uniqueGroup: null
    size: normal
    caps: { "2020": 43, wave9: 41 }
    special: { str: 3, per: 4, end: 4, cha: 3, int: 7, agi: 6, luc: 2 }
    healthFrom: end
    move: red
    charge: green
    awareness: blue
    skills: { melee: str, pistol: per, resistCry: cha, presence: cha, lockpick: int, computers: int, search: int }
    skillRange: { presence: yellow }
    armour:
      {
        "2020": { physical: [1, 0], energy: [1, 0], radiation: [0, 0] },
        wave9: { physical: [0, 0], energy: [0, 0], radiation: [0, 0] },
      }
    traits: []
    equipped: []
    modifiers: [{ stat: prepareAp }]
  - id: raider
    name: { en: Raider, de: Raider }
    faction: raiders
    type: null
    uniqueGroup: null
    size: normal
    caps: { "2020": 39, wave9: 36 }
    special: { str: 3, per: 4, end: 4, cha: 2, int: 3, agi: 5, luc: 2 }
    healthFrom: end
    move: yellow
    charge: green
    awareness: green
    skills:
      { search: per, pistol: per, rifle: per, resistCry: cha, presence: cha, lockpick: int, throw: agi, melee: agi }
    skillRange: { presence: yellow, throw: green }
    armour:
      {
        "2020": { physical: [2, 0], energy: [2, 0], radiation: [0, 0] },
        wave9: { physical: [0, 0], energy: [0, 0], radiation: [0, 0] },
      }
    traits: []
    equipped: []
    modifiers: [{ stat: prepareAp }]
  - id: scavver
    name: { en: Scavver, de: Plünderer }
    faction: raiders
    type: null
    uniqueGroup: null
    size: normal
    caps: { "2020": 60, wave9: 54 }
    special: { str: 4, per: 7, end: 5, cha: 3, int: 3, agi: 4, luc: 3 }
    healthFrom: end
    move: yellow
    charge: red
    awareness: blue
    skills:
      {
        heavy: str,
        search: per,
        pistol: per,
        rifle: per,
        resistCry: cha,
        presence: cha,
        lockpick: int,
        computers: int,
        throw: agi,
        melee: agi,
      }
    skillRange: { presence: red, throw: blue }
    armour:
      {
        "2020": { physical: [2, 0], energy: [2, 0], radiation: [0, 0] },
        wave9: { physical: [0, 0], energy: [0, 0], radiation: [0, 0] },
      }
    traits: []
    equipped: []
    modifiers: [{ stat: prepareAp }]

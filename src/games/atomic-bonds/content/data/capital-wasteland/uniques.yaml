game: atomic-bonds
items:
  - id: the-speaker
    name: { en: Madam Speaker, de: Frau Vorsitzende }
    text: { en: "A goat. Has the floor, and is eating it.", de: Eine Ziege. Hat das Wort und frisst das Manuskript. }
    kind: companion
    deck: unique
    stays: { not: { holds: magazine } }
    modifiers: [{ stat: easyTerrain }, { stat: campHeal }]
    use: { timing: fight, spend: exhaust, boost: { rerolls: 1 } }

  - id: inspectors-thermometer
    name: { en: Inspector’s Thermometer, de: Thermometer der Inspektorin }
    text:
      en: Show it to any trader and watch the prices fall.
      de: Zeig es einem Händler und sieh zu, wie die Preise fallen.
    kind: aid
    deck: unique
    cost: 4
    use:
      timing: turn
      spend: exhaust
      action: true
      effects: [{ do: caps, amount: 2 }, { do: shop, amount: 1 }]

  - id: vesper
    name: { en: Vesper, de: Vesper }
    text: { en: "Can do anybody, given a cardigan.", de: "Kann jeden spielen, wenn man ihr eine Strickjacke gibt." }
    kind: companion
    deck: unique
    modifiers: [{ stat: testRerolls, amount: 2, when: { letter: C } }]

  - id: the-mace
    name: { en: Point of Order, de: Der Ordnungsruf }
    text:
      en: Ceremonial, in the sense that people stand up when they see it.
      de: Zeremoniell insofern, als alle aufstehen, wenn sie ihn sehen.
    kind: weapon
    deck: unique
    cost: 8
    letters: [S, E, C]
    modifiers: [{ stat: hits, when: { enemyRanged: true } }]

  - id: picketts-lantern
    name: { en: The Picketts’ Lantern, de: Die Laterne der Picketts }
    text: { en: Has not been out since before your grandmother., de: War zuletzt vor deiner Großmutter aus. }
    kind: aid
    deck: unique
    cost: 4
    use:
      timing: turn
      spend: exhaust
      effects: [{ do: trait, trait: rested }, { do: movement, amount: 1 }]

  - id: readers-ticket
    name: { en: Reader’s Ticket, de: Leseausweis }
    text:
      en: Somebody has already solved your problem, in 1961.
      de: Dein Problem hat schon jemand gelöst, 1961.
    kind: magazine
    deck: unique
    cost: 5
    use:
      timing: beforeTest
      spend: discard
      boost:
        pass: true
      effects: [{ do: xp, amount: 2 }]

  - id: corporal-next
    name: { en: Corporal Next, de: Gefreiter Nächster }
    text:
      en: Twenty-one steps, then he turns round. You learn to plan for it.
      de: Einundzwanzig Schritte, dann macht er kehrt. Man stellt sich darauf ein.
    kind: companion
    deck: unique
    modifiers: [{ stat: armor, when: { enemyRanged: false } }]
enemies:
  - id: the-aide
    name: { en: The Aide, de: Der Adjutant }
    type: robot
    foe: true
    level: 2
    areas: [arms, legs]
    abilities: [armor]

  - id: sergeant-at-arms
    name: { en: The Sergeant-at-Arms, de: Der Saalordner }
    type: robot
    foe: true
    level: 3
    areas: [head, body, legs]

  - id: paladin-crake
    name: { en: Paladin Crake, de: Paladin Crake }
    type: human
    foe: true
    level: 2
    areas: [head, arms]
    abilities: [armor, loot]

game: atomic-bonds
items:
  - id: anton
    name: { en: Anton, de: Anton }
    text: { en: Knows when to lift and when to duck., de: "Weiß, wann man anhebt und wann man sich duckt." }
    kind: companion
    deck: unique
    stays: { not: { holds: drug } }
    use: { timing: roll, spend: exhaust, boost: { rerolls: 2 } }

  - id: mr-dunphy
    name: { en: Mr Dunphy, de: Herr Dunphy }
    text: { en: "If he sits down, leave.", de: "Wenn er sich hinsetzt, geh." }
    kind: companion
    deck: unique
    modifiers: [{ stat: noTerrainRads }]
    triggers:
      - on: explore
        effects: [{ do: xp, amount: 1 }]

  - id: shift-whistle
    name: { en: The Shift Whistle, de: Die Schichtpfeife }
    text: { en: Your legs hear it before you do., de: Deine Beine hören sie vor dir. }
    kind: aid
    deck: unique
    cost: 6
    use:
      timing: turn
      effects: [{ do: actions }, { do: damage, amount: 3 }]

  - id: tapping-bar
    name: { en: Tapping Bar, de: Abstichstange }
    text: { en: Nine feet long. One end has never cooled., de: Drei Meter lang. Ein Ende ist nie abgekühlt. }
    kind: weapon
    deck: unique
    cost: 7
    letters: [S, E]
    modifiers: [{ stat: ignoreArmor }, { stat: hits, when: { enemy: [monster, robot] } }]

  - id: furnace-coat
    name: { en: Furnace Coat, de: Ofenmantel }
    text: { en: "Asbestos, with a darned elbow.", de: "Asbest, am Ellbogen gestopft." }
    kind: apparel
    deck: unique
    cost: 6
    modifiers: [{ stat: armor, amount: 2 }, { stat: inventory, amount: -1 }]
enemies:
  - id: mr-whistle
    name: { en: Mr Whistle, de: Herr Pfiff }
    type: human
    foe: true
    level: 3
    areas: [head, arms, legs]

  - id: the-clinker
    name: { en: The Clinker, de: Der Schlackling }
    type: monster
    foe: true
    level: 2
    areas: [body, legs]
    abilities: [armor, radiation]

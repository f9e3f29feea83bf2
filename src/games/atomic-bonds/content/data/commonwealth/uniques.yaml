game: atomic-bonds
items:
  - id: overseers-pen
    name: { en: Overseer’s Pen, de: Füller des Aufsehers }
    text:
      en: Steel nib. Has ended more lives than most rifles.
      de: Stahlfeder. Hat mehr Leben beendet als die meisten Gewehre.
    kind: weapon
    deck: unique
    cost: 5
    letters: [C, I]
    use: { timing: test, spend: exhaust, boost: { rerolls: 1 } }

  - id: small-change
    name: { en: Small Change, de: Kleingeld }
    text:
      en: A boathook. Things tend to fall out of people’s pockets.
      de: Ein Bootshaken. Den Leuten fällt dabei oft etwas aus der Tasche.
    kind: weapon
    deck: unique
    cost: 6
    letters: [S, E, L]
    triggers: [{ on: kill, effects: [{ do: caps, amount: 1 }] }]

  - id: long-measure
    name: { en: The Long Measure, de: Das lange Maß }
    text:
      en: A surveyor’s rifle, accurate to three decimal places.
      de: Das Gewehr eines Vermessers, genau auf drei Nachkommastellen.
    kind: weapon
    deck: unique
    cost: 8
    letters: [P, I, A]
    modifiers: [{ stat: ranged }]
    use: { timing: fight, spend: exhaust, boost: { setDie: true } }

  - id: due-notice
    name: { en: Due Notice, de: Letzte Mahnung }
    text:
      en: The Registrar’s pistol. It prints a receipt.
      de: Die Pistole des Registrators. Sie druckt eine Quittung.
    kind: weapon
    deck: unique
    cost: 8
    letters: [P, C, A]
    modifiers: [{ stat: ranged }, { stat: ignoreArmor }]

  - id: couriers-coat
    name: { en: Courier’s Coat, de: Mantel des Kuriers }
    text:
      en: Eleven pockets and one hole.
      de: Elf Taschen und ein Loch.
    kind: apparel
    deck: unique
    cost: 5
    modifiers: [{ stat: armor }, { stat: easyTerrain }]

  - id: tasters-flask
    name: { en: Taster’s Flask, de: Flasche des Vorkosters }
    text:
      en: Charcoal, sand and a sock. Whatever goes in comes out as water.
      de: Kohle, Sand und eine Socke. Was man auch hineingießt, heraus kommt Wasser.
    kind: aid
    deck: unique
    cost: 5
    use: { timing: turn, spend: exhaust, effects: [{ do: rads, amount: -1 }, { do: heal, amount: 2 }] }

  - id: tuning-fork
    name: { en: Pell’s Tuning Fork, de: Pells Stimmgabel }
    text:
      en: Hold it against anything, and hear what is wrong.
      de: Halt sie an irgendetwas, und du hörst, was nicht stimmt.
    kind: aid
    deck: unique
    cost: 5
    use: { timing: test, spend: exhaust, boost: { rerolls: 2 } }

  - id: tuesday
    name: { en: Tuesday, de: Dienstag }
    text:
      en: Yours, on Tuesdays.
      de: Gehört dir. Dienstags.
    kind: companion
    deck: unique
    stays: { not: { trait: vilified } }
    triggers: [{ on: camp, effects: [{ do: heal, amount: 1 }] }]
    use: { timing: fight, spend: exhaust, boost: { hits: 1 } }

  - id: sleeper
    name: { en: Sleeper, de: Schwelle }
    text:
      en: Can write in anybody’s hand. Has forgotten his own.
      de: Beherrscht jede Handschrift. Seine eigene hat er vergessen.
    kind: companion
    deck: unique
    stays: { not: { trait: vilified } }
    use: { timing: test, spend: exhaust, boost: { setDie: true } }

  - id: usherette
    name: { en: The Usherette, de: Die Platzanweiserin }
    text:
      en: Has a torch, a tray of ices and a terrible secret.
      de: Hat eine Taschenlampe, einen Bauchladen und ein furchtbares Geheimnis.
    kind: companion
    deck: unique
    stays: { caps: 1 }
    use: { timing: turn, spend: exhaust, effects: [{ do: scout }] }

  - id: the-operator
    name: { en: The Operator, de: Das Fräulein vom Amt }
    text:
      en: Can put you through to someone who sells it.
      de: Verbindet dich mit jemandem, der so etwas führt.
    kind: companion
    deck: unique
    stays: { not: { trait: addicted } }
    use: { timing: turn, spend: exhaust, effects: [{ do: shop, amount: 1 }] }
enemies:
  - id: the-registrar
    name: { en: The Registrar, de: Der Registrator }
    type: robot
    foe: true
    level: 3
    areas: [head, body, arms]
    abilities: [ranged]

  - id: ballast
    name: { en: Ballast, de: Ballast }
    type: human
    foe: true
    level: 3
    areas: [head, body, legs]

  - id: the-erratum
    name: { en: The Erratum, de: Das Erratum }
    type: monster
    foe: true
    level: 3
    areas: [head, body, legs]
    abilities: [radiation]

  - id: the-collector
    name: { en: The Collector, de: Der Eintreiber }
    type: human
    foe: true
    level: 2
    areas: [body, arms]
    abilities: [loot]

  - id: dog-catcher
    name: { en: Municipal Dog-Catcher, de: Städtischer Hundefänger }
    type: robot
    foe: true
    level: 2
    areas: [body, legs]

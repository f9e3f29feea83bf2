game: atomic-bonds
items:
  - id: the-process-server
    name: { en: The Process Server, de: Der Zusteller }
    text:
      en: Rewired. It still finds anyone, and now apologises.
      de: Umgelötet. Er findet noch immer jeden und entschuldigt sich jetzt dafür.
    kind: companion
    deck: unique
    triggers: [{ on: explore, effects: [{ do: xp, amount: 1 }] }]

  - id: mrs-voight
    name: { en: Mrs Voight, de: Mrs. Voight }
    text: { en: "Knows her rights, by number.", de: "Kennt ihre Rechte, mit Paragraf." }
    kind: companion
    deck: unique
    stays: { not: { trait: vilified } }
    use: { timing: beforeTest, spend: exhaust, caps: 3, boost: { pass: true } }

  - id: flat-power-armor
    name: { en: Private Dunn’s Armour, de: Rüstung des Gefreiten Dunn }
    text: { en: "Runs on torch batteries, briefly.", de: "Läuft mit Taschenlampenbatterien, kurz." }
    kind: apparel
    deck: unique
    cost: 7
    modifiers: [{ stat: armor }]
    readyCost: 1
    use: { timing: fight, spend: exhaust, boost: { armor: 2 } }
enemies:
  - id: process-server
    name: { en: Enclave Eyebot, de: Augenbot der Enklave }
    foe: true
    type: robot
    level: 1
    areas: [head, legs]
    abilities: [armor]

  - id: the-auditor
    name: { en: The Auditor, de: Der Prüfer }
    foe: true
    type: human
    level: 3
    areas: [body, arms, legs]
    abilities: [ranged]

  - id: the-secretary
    name: { en: Secretary of the Interior, de: Der Innenminister }
    foe: true
    type: mutant
    level: 3
    areas: [head, body, arms, legs]
    abilities: [armor]

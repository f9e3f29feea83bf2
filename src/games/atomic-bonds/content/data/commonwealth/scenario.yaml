# The maps and the opening tokens follow AB-SCEN-1 and AB-SCEN-2. The sheet is ours (AB-SCEN-5, AB-SCEN-6, AB-FAC-2).
game: atomic-bonds
scenarios:
  - id: commonwealth
    name: { en: The Commonwealth, de: Das Commonwealth }
    text:
      en: A courier lies dead at the crossroads with a list of forty names. Everyone on it is a synth, and none of them knows.
      de: An der Kreuzung liegt ein toter Kurier mit einer Liste von vierzig Namen. Alle darauf sind Synths, und keiner weiß es.
    map: [0 crossroads g g r r, 1 g g cit r, 0 g g diamond r r, 1 g g r downtown]
    largeMap:
      map: [6 r r, 1 g g g r r, 0 g crossroads g g r r, 1 g g g cit r, 2 g g diamond r r, 3 g g r downtown]
      opening:
        - { do: add, card: the-long-way-round }
        - { do: add, card: the-mail-coach }
        - { do: add, card: vault-7-rumour }
        - { do: add, card: vault-44-rumour }
    start: crossroads-camp
    opening: [{ do: stage, card: forty-names }]
    sides:
      star:
        name: { en: Railroad, de: Railroad }
        brief:
          en: The Institute means to call its forty home and wipe them clean. Reach them first, and leave a line of safe houses behind you.
          de: Das Institut will seine Vierzig heimrufen und löschen. Kommt ihm zuvor und legt dabei eine Kette von Verstecken an.
        defeat:
          en: One morning forty people put down their tools and walk toward the river. Their families follow as far as the bank, calling names that no longer mean anything.
          de: Eines Morgens legen vierzig Menschen ihr Werkzeug hin und gehen zum Fluss. Ihre Familien folgen bis ans Ufer und rufen Namen, die nichts mehr bedeuten.
        goals: { per: survivors }
        grace: [3, -2, -3, -3]
        victory:
          - text:
              en: Run a line of safe houses.
              de: Baut eine Kette von Verstecken auf.
            when: { count: { of: camps, atLeast: [3, 4, 4, 5] } }
        clauses: [safe-houses]
        bonus:
          - do: choose
            options:
              - text: { en: Learn from your allies, de: Von den Verbündeten lernen }
                effects: [{ do: xp, amount: 2 }]
              - text: { en: Take your pay, de: Den Lohn nehmen }
                effects: [{ do: caps, amount: 3 }]
              - text: { en: Ask for a safe house, de: Um einen Unterschlupf bitten }
                effects: [{ do: camp }]
        activation:
          - tokens: 0
            effects: [{ do: placeToken, faction: star, where: { steps: 3, on: faceup } }]
          - tokens: 1
            effects:
              - { do: placeToken, faction: star, where: { steps: 3, on: faceup } }
              - { do: caps, amount: -1, who: all }
          - tokens: 2
            effects:
              - { do: power }
              - { do: removeToken, faction: star }
              - do: say
                text:
                  en: An agent slips over the border, with three of the forty.
                  de: Ein Agent verschwindet über die Grenze, mit dreien von den Vierzig.
        token:
          - from: 0
            name: { en: Railroad Agent, de: Railroad-Agent }
            type: human
            level: 2
            areas: [body, arms]
            abilities: [loot]
          - from: 4
            name: { en: Railroad Heavy, de: Railroad-Kämpfer }
            type: human
            level: 3
            areas: [body, arms]
            abilities: [loot]
      shield:
        name: { en: Institute, de: Institut }
        brief:
          en: The forty are failing, and only the Institute can mend them. Find them before the Railroad hides them for good, and build a workshop to do it in.
          de: Die Vierzig versagen nach und nach, und nur das Institut kann sie heilen. Findet sie, bevor die Railroad sie für immer versteckt, und baut eine Werkstatt dafür auf.
        defeat:
          en: The Railroad gets all forty over the border, free and untraceable. That winter, in forty different towns, somebody stops in the middle of a sentence.
          de: Die Railroad bringt alle vierzig über die Grenze, frei und unauffindbar. Im Winter bleibt in vierzig verschiedenen Orten jemand mitten im Satz stehen.
        goals: { per: survivors }
        grace: [0, -1, 1, 1]
        victory:
          - text:
              en: Equip a field laboratory.
              de: Stattet ein Feldlabor aus.
            when: { count: { of: upgrades, atLeast: [3, 4, 4, 5] } }
        clauses: [requisition]
        bonus:
          - do: choose
            options:
              - text: { en: Read the research notes, de: Die Forschungsnotizen lesen }
                effects: [{ do: xp, amount: 3 }]
              - text: { en: Try out a prototype, de: Einen Prototyp erproben }
                effects: [{ do: modification, amount: 2 }]
              - text: { en: "Draw expenses, and a crow’s report", de: Spesen und den Bericht einer Krähe abholen }
                effects: [{ do: caps, amount: 2 }, { do: scout }]
        activation:
          - tokens: 0
            effects: [{ do: reinforce }]
          - tokens: 1
            effects: [{ do: reinforce }, { do: march }]
          - tokens: 2
            effects: [{ do: power }]
        token:
          - from: 0
            name: { en: Synth Trooper, de: Synth-Soldat }
            type: robot
            level: 2
            areas: [body, arms]
            abilities: [ranged]
          - from: 3
            name: { en: Courser, de: Runner }
            type: robot
            level: 3
            areas: [body, arms]
            abilities: [ranged]
        startsAt: diamond-city
clauses:
  - id: safe-houses
    name: { en: Safe Houses, de: Verstecke }
    text:
      en: When you place a C.A.M.P., everyone heals 2 HP. When you kill an Institute token, the team gains a C.A.M.P.
      de: Errichtest du ein C.A.M.P., heilen alle 2 TP. Besiegst du einen Marker des Instituts, erhält das Team einen C.A.M.P.-Marker.
    triggers:
      - on: placeCamp
        effects: [{ do: heal, amount: 2, who: all }]
      - on: kill
        enemy: [shield]
        effects: [{ do: camp }]

  - id: requisition
    name: { en: Requisition, de: Materialanforderung }
    text:
      en: Once a turn, as an action, pay 6 caps for a workshop upgrade.
      de: Einmal pro Zug kannst du als Aktion für 6 Kronkorken einen Werkstattausbau kaufen.
    use:
      timing: turn
      action: true
      caps: 6
      effects: [{ do: upgrade }]

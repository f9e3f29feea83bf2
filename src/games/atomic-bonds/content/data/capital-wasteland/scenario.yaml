# The maps and the opening tokens follow AB-SCEN-1 and AB-SCEN-2. The sheet is ours (AB-SCEN-5, AB-SCEN-6, AB-FAC-2).
game: atomic-bonds
scenarios:
  - id: capital-wasteland
    name: { en: The Capital Wasteland, de: Das Ödland der Hauptstadt }
    text:
      en: After two hundred years, the government’s computers have found the next President. She inspected school lunches, and would rather not.
      de: Nach zweihundert Jahren haben die Regierungsrechner die nächste Präsidentin gefunden. Sie hat Schulessen kontrolliert und möchte lieber nicht.
    map: [0 crossroads g g g, 1 g g g, 2 g megaton r, 1 g r r mall, 0 tower r r purity]
    largeMap:
      map: [2 g g, 1 g crossroads g g g, 0 r g g g g r, 1 r g g megaton r, 2 r g r r mall, 3 tower r r purity]
      opening:
        - { do: add, card: the-long-way-round }
        - { do: add, card: the-mail-coach }
        - { do: add, card: vault-7-rumour }
        - { do: add, card: vault-44-rumour }
    start: crossroads-camp
    opening: [{ do: stage, card: next-in-line }]
    sides:
      star:
        name: { en: Brotherhood, de: Bruderschaft }
        brief:
          en: Whoever has the President has the missiles. Keep her out of the Enclave’s hands, and beat the squads that it drops on you.
          de: Wer die Präsidentin hat, hat die Raketen. Haltet sie von der Enklave fern und schlagt die Trupps, die sie über euch absetzt.
        defeat:
          en: The President addresses the nation, reading slowly, with somebody’s hand on her shoulder. Afterwards there is a light in the east, where a town had been slow to applaud.
          de: Die Präsidentin spricht zur Nation. Sie liest langsam, eine fremde Hand auf der Schulter. Danach leuchtet es im Osten, wo eine Stadt zu zögerlich geklatscht hat.
        goals: [1, 2, 2, 3]
        grace: [4, -1, -1, -2]
        opening: [{ do: placeToken, faction: shield, where: { steps: 5, on: faceup } }]
        victory:
          - text:
              en: Break the Enclave’s landing.
              de: Zerschlagt die Landung der Enklave.
            when: { count: { of: factionKills, atLeast: [1, 2, 3, 3] } }
        clauses: [field-salvage]
        bonus:
          - do: choose
            options:
              - text: { en: Report to the armorer, de: Dich beim Waffenmeister melden }
                effects: [{ do: modification, amount: 2 }, { do: xp, amount: 1 }]
              - text: { en: Report to the medic, de: Dich beim Sanitäter melden }
                effects: [{ do: heal, amount: 5 }, { do: rads, amount: -2 }]
              - text: { en: Draw from the stores, de: Etwas aus dem Depot holen }
                effects: [{ do: loot }, { do: caps, amount: 1 }]
        activation:
          - tokens: 0
            effects: [{ do: reinforce }, { do: march }]
          - tokens: 1
            effects:
              - { do: reinforce }
              - do: choose
                text:
                  en: A Brotherhood patrol wants your technology, for your own good.
                  de: Eine Streife der Bruderschaft will deine Technik, zu deinem Besten.
                options:
                  - text: { en: Hand over a weapon, de: Eine Waffe abgeben }
                    cost: { discard: weapon }
                    effects: [{ do: xp, amount: 1 }]
                  - text: { en: Pay for a permit, de: Eine Genehmigung kaufen }
                    cost: { caps: 3 }
                    effects: []
                  - text: { en: Refuse, de: Dich weigern }
                    effects: [{ do: damage, amount: 3 }]
          - tokens: 3
            effects: [{ do: power }, { do: march }]
        token:
          - from: 0
            name: { en: Knight, de: Ritter }
            type: human
            level: 2
            areas: [body, arms, legs]
            abilities: [armor]
          - from: 4
            name: { en: Paladin, de: Paladin }
            type: human
            level: 3
            areas: [body, arms, legs]
            abilities: [armor, loot]
        startsAt: the-tower
      shield:
        name: { en: Enclave, de: Enklave }
        brief:
          en: There is grain for everyone behind a door that only a President can open. Get her sworn in, and put the government back on the air.
          de: Hinter einer Tür, die nur eine Präsidentin öffnen kann, liegt Korn für alle. Lasst sie vereidigen und bringt die Regierung wieder auf Sendung.
        defeat:
          en: The Brotherhood fills the stairwell with concrete, and posts a guard over the safest wheat in the world. It is a very quiet winter.
          de: Die Bruderschaft gießt das Treppenhaus mit Beton aus und stellt eine Wache vor den sichersten Weizen der Welt. Es wird ein sehr stiller Winter.
        goals: [1, 1, 2, 2]
        grace: [5, 0, 0, -3]
        opening: [{ do: stage, card: fireside-chat }]
        victory:
          - text: { en: Complete the quest Fireside Chat., de: Schließt die Quest „Ansprache am Kamin“ ab. }
            when: { remembers: enclave-on-the-air }
        clauses: [airlift]
        bonus: [{ do: scout }, { do: caps, amount: 3 }]
        activation:
          - tokens: 0
            effects:
              - { do: say, text: { en: "Rotors, very close.", de: "Rotoren, ganz nah." } }
              - { do: placeToken, faction: shield, where: { steps: 2, on: faceup } }
          - tokens: 1
            effects:
              - { do: placeToken, faction: shield, where: { steps: 2, on: faceup } }
              - { do: spawn, type: robot, where: { steps: 3, on: faceup } }
          - tokens: 3
            effects: [{ do: power }]
        token:
          - from: 0
            name: { en: Enclave Trooper, de: Enklave-Soldat }
            type: human
            level: 2
            areas: [head, body]
            abilities: [ranged, loot]
          - from: 4
            name: { en: Enclave Honor Guard, de: Ehrengarde der Enklave }
            type: human
            level: 3
            areas: [head, body, legs]
            abilities: [ranged, loot]
clauses:
  - id: field-salvage
    name: { en: Field Salvage, de: Bergungsrecht }
    text:
      en: When you kill a robot or an Enclave token, draw a modification.
      de: Besiegst du einen Roboter oder einen Marker der Enklave, zieh eine Modifikation.
    triggers:
      - on: kill
        enemy: [robot, shield]
        effects: [{ do: modification }]

  - id: airlift
    name: { en: Airlift, de: Luftbrücke }
    text:
      en: Once a turn, pay 2 caps for 2 movement points.
      de: Einmal pro Zug kannst du 2 Kronkorken zahlen und erhältst 2 Bewegung.
    use:
      timing: turn
      caps: 2
      effects: [{ do: movement, amount: 2 }]

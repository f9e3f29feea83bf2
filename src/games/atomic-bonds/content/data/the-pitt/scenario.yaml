# The maps and the opening tokens follow AB-SCEN-1 and AB-SCEN-2. The sheet is ours (AB-SCEN-5, AB-SCEN-6, AB-FAC-2).
game: atomic-bonds
scenarios:
  - id: the-pitt
    name: { en: The Pitt, de: Das Pitt }
    text:
      en: The furnace that keeps a slave city breathing is about to crack. The only manual is a work song, and nobody knows all the words.
      de: Der Hochofen, der eine Sklavenstadt atmen lässt, droht zu bersten. Die einzige Anleitung ist ein Arbeitslied, und niemand kennt den ganzen Text.
    map: [4 haven, 3 mill bridge, 2 r r r, 1 g r r r, 0 g g g g, 1 g g g crossroads]
    largeMap:
      map: [5 haven, 4 mill bridge . r, 1 r r r r r r, 0 g g r r r g, 1 g g g g g g, 2 g g g crossroads g]
      opening:
        - { do: add, card: the-long-way-round }
        - { do: add, card: the-mail-coach }
        - { do: add, card: vault-7-rumour }
        - { do: add, card: vault-44-rumour }
    start: crossroads-camp
    tallies: [{ id: pitt-steel, name: { en: Steel, de: Stahl } }]
    clauses: [bad-air]
    opening: [{ do: stage, card: the-furnace-song }]
    sides:
      star:
        name: { en: Slave Revolt, de: Sklavenrevolte }
        brief:
          en: For once the gangs have something that Haven needs. Gather the song, and cut people loose faster than the catchers can bring them back.
          de: Endlich haben die Kolonnen etwas, das Haven braucht. Sammelt das Lied und befreit die Leute schneller, als die Fänger sie zurückholen.
        defeat:
          en: Haven gets the song, one finger at a time. It is painted on the mill wall now, and singing is forbidden.
          de: Haven bekommt das Lied, Finger für Finger. Es steht jetzt an der Werksmauer, und Singen ist verboten.
        goals: [1, 2, 2, 2]
        grace: [7, 2, 0, -1]
        opening: [{ do: stage, card: bolt-cutters }]
        victory:
          - text:
              en: Free the work gangs with the quest Bolt Cutters.
              de: Befreit die Kolonnen mit der Quest „Bolzenschneider“.
            when: { count: { of: starTokens, atLeast: [2, 3, 4, 5] } }
        clauses: [nothing-to-lose]
        bonus: [{ do: xp, amount: 1, who: all }, { do: heal, amount: 2, who: all }]
        activation:
          - tokens: 0
            effects: [{ do: reinforce }, { do: tally, amount: -1, id: pitt-steel }]
          - tokens: 1
            effects:
              - do: say
                text:
                  en: Another gang slips its chain, and takes the chain.
                  de: Wieder streift eine Kolonne ihre Kette ab und nimmt sie mit.
              - { do: placeToken, faction: star, where: { steps: 3, on: faceup } }
              - { do: tally, amount: -1, id: pitt-steel }
          - tokens: 4
            effects:
              - do: say
                text:
                  en: A whole ore train goes into the river, to applause.
                  de: Ein ganzer Erzzug fährt unter Beifall in den Fluss.
              - { do: power }
              - { do: tally, amount: -2, id: pitt-steel }
        token:
          - from: 0
            name: { en: Runaway, de: Entlaufener }
            type: human
            level: 1
            areas: [head, legs]
            abilities: [retreat]
          - from: 3
            name: { en: Furnace Gang, de: Ofenkolonne }
            type: human
            level: 2
            areas: [body, legs]
            abilities: [aggressive]
        startsAt: the-mill
      shield:
        name: { en: Company, de: Werksleitung }
        brief:
          en: You work for the slavers. If the furnace fails, everybody dies, in collars or out of them. Get the song, keep the steel coming, and tell yourselves that reform comes afterwards.
          de: Ihr arbeitet für die Sklavenhalter. Fällt der Ofen aus, sterben alle, mit Halsband oder ohne. Beschafft das Lied, haltet den Stahl am Fließen und redet euch ein, dass danach die Reformen kommen.
        defeat:
          en: The gangs walk off in the middle of a pour. Martha bursts at dawn, and the smog comes down on everyone who was too old or too small to walk with them.
          de: Die Kolonnen gehen mitten im Abstich. Im Morgengrauen birst Martha, und der Smog legt sich auf alle, die zu alt oder zu klein waren, um mitzugehen.
        goals: [1, 1, 2, 2]
        grace: [5, 4, 1, 3]
        opening: [{ do: stage, card: the-quota }]
        victory:
          - text: { en: Meet the quota., de: Erfüllt das Soll. }
            when: { tally: { id: pitt-steel, atLeast: [3, 5, 6, 8] } }
        clauses: [staff-discount]
        bonus:
          - do: choose
            options:
              - text: { en: Take it in caps, de: In Kronkorken auszahlen lassen }
                effects: [{ do: caps, amount: 4 }]
              - text: { en: Have it set against the quota, de: Aufs Soll anrechnen lassen }
                effects: [{ do: tally, amount: 1, id: pitt-steel }]
              - text: { en: Take it in goods, de: In Waren auszahlen lassen }
                effects: [{ do: caps, amount: 1 }, { do: shop, amount: 2 }]
        activation:
          - tokens: 0
            effects: [{ do: reinforce }, { do: march }]
          - tokens: 2
            effects:
              - do: say
                text:
                  en: Dogs, in the night. In the morning a chain is one gang longer.
                  de: Hunde in der Nacht. Am Morgen ist eine Kette um eine Kolonne länger.
              - { do: removeToken, faction: star }
              - { do: power }
        token:
          - from: 0
            name: { en: Catcher, de: Fänger }
            type: human
            level: 2
            areas: [body, legs]
            abilities: [aggressive, loot]
          - from: 4
            name: { en: Overseer, de: Aufseher }
            type: human
            level: 3
            areas: [body, arms, legs]
            abilities: [ranged, loot]
        startsAt: haven
clauses:
  - id: bad-air
    name: { en: Bad Air, de: Schlechte Luft }
    text:
      en: When you camp on a deadly tile, take 1 rad.
      de: Rastest du in einem tödlichen Gebiet, erleidest du 1 Rad.
    triggers:
      - on: camp
        effects:
          - do: if
            when: { tile: deadly }
            pass: [{ do: rads, amount: 1 }]

  - id: nothing-to-lose
    name: { en: Nothing to Lose, de: Nichts zu verlieren }
    text:
      en: You have 1 more reroll in fights against humans. Everything in the shop costs you 1 cap more.
      de: Im Kampf gegen Menschen hast du 1 Neuwurf mehr. Im Laden kostet dich alles 1 Kronkorken mehr.
    modifiers: [{ stat: fightRerolls, when: { enemy: [human] } }, { stat: price }]

  - id: staff-discount
    name: { en: Staff Discount, de: Personalrabatt }
    text:
      en: "Everything in the shop costs you 1 cap less. Nobody sleeps well here: camping heals 1 HP less."
      de: "Im Laden kostet dich alles 1 Kronkorken weniger. Gut schläft hier niemand: Rasten heilt 1 TP weniger."
    modifiers: [{ stat: price, amount: -1 }, { stat: campHeal, amount: -1 }]

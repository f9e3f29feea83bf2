# The map and the opening tokens follow AB-SCEN-1 and AB-SCEN-2. The sheet is ours (AB-SCEN-5, AB-SCEN-6, AB-FAC-2).
game: atomic-bonds
scenarios:
  - id: commonwealth
    name: { en: The Commonwealth, de: Das Commonwealth }
    text:
      en: A courier lies dead at the crossroads with a list of forty names. Everyone on it is a synth, and none of them knows.
      de: An der Kreuzung liegt ein toter Kurier mit einer Liste von vierzig Namen. Alle darauf sind Synths, und keiner weiß es.
    map:
      - 0 crossroads g g r r
      - 1 g g cit r
      - 0 g g diamond r r
      - 1 g g r downtown
    start: crossroads-camp
    opening: [{ do: stage, card: forty-names }]
    sides:
      star:
        name: { en: Railroad, de: Railroad }
        brief:
          en: The Institute means to call its forty home and wipe them clean. Reach them first.
          de: Das Institut will seine Vierzig heimrufen und löschen. Kommt ihm zuvor.
        defeat:
          en: One morning forty people put down their tools and walk toward the river. Their families follow as far as the bank, calling names that no longer mean anything.
          de: Eines Morgens legen vierzig Menschen ihr Werkzeug hin und gehen zum Fluss. Ihre Familien folgen bis ans Ufer und rufen Namen, die nichts mehr bedeuten.
        goals: { per: survivors }
        bonus: &bonus
          - do: choose
            options:
              - {
                  text: { en: Learn from your allies, de: Von den Verbündeten lernen },
                  effects: [{ do: xp, amount: 2 }],
                }
              - { text: { en: Take your pay, de: Den Lohn nehmen }, effects: [{ do: caps, amount: 3 }] }
              - { text: { en: Ask for a safe house, de: Um einen Unterschlupf bitten }, effects: [{ do: camp }] }
        activation: &activation
          - { tokens: 0, effects: [{ do: reinforce }] }
          - { tokens: 1, effects: [{ do: reinforce }, { do: march }] }
          - { tokens: 2, effects: [{ do: power }] }
        token:
          - {
              from: 0,
              name: { en: Railroad Agent, de: Railroad-Agent },
              type: human,
              level: 2,
              areas: [body, arms],
              abilities: [loot],
            }
          - {
              from: 4,
              name: { en: Railroad Heavy, de: Railroad-Kämpfer },
              type: human,
              level: 3,
              areas: [body, arms],
              abilities: [loot],
            }
      shield:
        name: { en: Institute, de: Institut }
        brief:
          en: The forty are failing, and only the Institute can mend them. The Railroad is hiding them where no help will ever come.
          de: Die Vierzig versagen nach und nach, und nur das Institut kann sie heilen. Die Railroad versteckt sie dort, wo nie Hilfe hinkommt.
        defeat:
          en: The Railroad gets all forty over the border, free and untraceable. That winter, in forty different towns, somebody stops in the middle of a sentence.
          de: Die Railroad bringt alle vierzig über die Grenze, frei und unauffindbar. Im Winter bleibt in vierzig verschiedenen Orten jemand mitten im Satz stehen.
        goals: { per: survivors }
        bonus: *bonus
        activation: *activation
        token:
          - {
              from: 0,
              name: { en: Synth Trooper, de: Synth-Soldat },
              type: robot,
              level: 2,
              areas: [body, arms],
              abilities: [ranged],
            }
          - {
              from: 3,
              name: { en: Courser, de: Runner },
              type: robot,
              level: 3,
              areas: [body, arms],
              abilities: [ranged],
            }
        startsAt: diamond-city

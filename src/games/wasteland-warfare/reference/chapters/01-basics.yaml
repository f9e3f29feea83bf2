title: { en: The game in brief, de: Das Spiel im Überblick }
rules:
  - id: WW-APP-1
    title: { en: How a battle is won, de: So gewinnst du eine Schlacht }
    ours:
      en: |-
        Two forces meet for a set number of rounds, and the scenario says what scores. More points win, and a tie is a draw. Lose your last model, and you have lost at once, unless some of yours escaped or the enemy is gone too.
        The six scenarios are our own. They ask you to remove enemies, hold wells, take posts, carry off strongboxes, break through, or hunt down a Leader. Some end as soon as a side has a set number of points.
      de: |-
        Zwei Streitmächte treffen für eine feste Zahl von Runden aufeinander; das Szenario sagt, wofür es Punkte gibt. Mehr Punkte gewinnen, Gleichstand ist unentschieden. Verlierst du dein letztes Modell, hast du sofort verloren, außer einige sind entkommen oder auch der Gegner hat niemanden mehr.
        Die sechs Szenarien sind von uns. Du musst Gegner ausschalten, Brunnen halten, Posten übernehmen, Geldkassetten bergen, durchbrechen oder einen Anführer jagen. Manche enden, sobald eine Seite eine bestimmte Punktzahl hat.

  - id: WW-RNG-1
    title: { en: Ranges are colours, de: Reichweiten sind Farben }
    players:
      en: "Distances go by the colours of the rulers, each 2″ longer than the last: Orange is 2″, then Yellow, Red, Green and Blue, up to Black at 12″. “A step shorter” means the colour before, but never less than Orange."
      de: "Entfernungen tragen die Farben der Reichweitenlineale, jede 2″ länger als die vorige: Orange misst 2″, dann folgen Gelb, Rot, Grün und Blau bis Schwarz mit 12″. „Eine Farbe kürzer“ meint die Farbe davor, aber nie weniger als Orange."

  - id: WW-RNG-2
    title: { en: Measuring, de: Messen }
    players:
      en: Something is within a colour if that ruler spans the gap between the two bases. You can check at any time. Most tables are 36″ square.
      de: Etwas ist innerhalb einer Farbe, wenn deren Lineal die Lücke zwischen den Bases überbrückt. Nachmessen darfst du jederzeit. Die meisten Tische messen 36″ im Quadrat.

  - id: WW-RNG-3
    title: { en: Base sizes, de: Basegrößen }
    ours:
      en: People and Dogmeat stand on 32 mm. Mutants, their hounds and anyone in power armour need 40 mm, and a Deathclaw 60 mm.
      de: Menschen und Dogmeat stehen auf 32 mm. Mutanten, ihre Hunde und alle in Power Armor brauchen 40 mm, eine Todeskralle 60 mm.

  - id: WW-DMG-18
    title: { en: Cards come first, de: Karten gehen vor }
    publisher:
      en: If a card says otherwise than a rule, the card is right.
      de: Sagt eine Karte etwas anderes als eine Regel, hat die Karte recht.

  - id: WW-APP-2
    title: { en: "Our own cards, bots and corrections", de: "Eigene Karten, Bots und Korrekturen" }
    ours:
      en: |-
        A few cards, such as the Coolant Mine, are our invention and are marked so. So are the dangers, and the mix of the item deck.
        A bot sees only what its side may see, and the log gives its reasons.
        At a real table Overseer takes your word for distances. You can correct tokens at any time, and who is Ready, engaged or removed between two actions. Each correction is logged.
      de: |-
        Einige Karten wie die Kühlmittelmine haben wir erfunden und so gekennzeichnet. Auch die Gefahren und die Mischung des Gegenstandsstapels sind von uns.
        Ein Bot sieht nur, was seine Seite sehen darf, und der Verlauf nennt seine Gründe.
        Am echten Tisch glaubt Overseer euch die Entfernungen. Marker könnt ihr jederzeit korrigieren; wer Ready, gebunden oder entfernt ist, zwischen zwei Aktionen. Jede Korrektur steht im Verlauf.

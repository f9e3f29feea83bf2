title: { en: Searching and items, de: Suchen und Gegenstände }
rules:
  - id: WW-EXP-1
    title: { en: Expertise, de: Expertise nutzen }
    players:
      en: An unengaged model can spend an action to search, pick a lock or use a computer that it touches, or to use its presence from further off. An X shuts you out of a terminal for this turn.
      de: Ein ungebundenes Modell kann mit einer Aktion etwas in Kontakt durchsuchen, ein Schloss knacken oder einen Computer bedienen oder aus der Entfernung seine Präsenz einsetzen. Ein X sperrt dich für diesen Zug vom Terminal aus.

  - id: WW-EXP-2
    title: { en: Investigation markers, de: Ermittlungsmarker }
    players:
      en: If one of your models sees such a marker within its Awareness, you may peek at it for free. It can be nothing, something that the scenario wants, or a thing to search.
      de: Sieht eines deiner Modelle einen solchen Marker innerhalb seiner Wahrnehmung, darfst du ihn kostenlos heimlich ansehen. Er kann nichts sein, etwas für das Szenario oder etwas zum Durchsuchen.
    ours:
      en: You peek during your own activations. Once you know a marker, a model that touches it can pick it up.
      de: Nachsehen kannst du in deinen eigenen Aktivierungen. Kennst du einen Marker, kann ein Modell in Kontakt ihn aufheben.

  - id: WW-EXP-3
    title: { en: Searchables, de: Durchsuchbares }
    players:
      en: Touch one while unengaged, and you can look inside between actions. It may hold an item, a danger or nothing, or need a test first. You can leave it be, unless it is red. A trapped lock that you fumble opens anyway, and springs a danger.
      de: Berührst du es ungebunden, darfst du zwischen zwei Aktionen hineinsehen. Es enthält einen Gegenstand, eine Gefahr oder nichts, oder es verlangt erst eine Probe. Du darfst es liegen lassen, außer es ist rot. Ein Schloss mit Falle öffnet sich auch bei Misserfolg, löst dann aber eine Gefahr aus.
    ours:
      en: While engaged or hanging on a wall, you cannot pick anything up either.
      de: Gebunden oder an einer Wand hängend kannst du auch nichts aufheben.

  - id: WW-ITM-1
    title: { en: Carrying items, de: Gegenstände tragen }
    players:
      en: All models of a unit have its cards. They cannot give those away, but can drop and pick up what they find.
      de: Alle Modelle einer Einheit haben deren Karten. Weitergeben können sie diese nicht; Gefundenes dürfen sie ablegen und aufheben.
    ours:
      en: Each model uses up its own copy. A find belongs to one model, and stays on the ground where it falls.
      de: Jedes Modell verbraucht sein eigenes Exemplar. Ein Fund gehört einem Modell und bleibt liegen, wo es fällt.

  - id: WW-ITM-2
    title: { en: "Chems, food and drink", de: "Chems, Essen und Trinken" }
    players:
      en: You can take one alongside each action, at no cost. It may come from an unengaged friend in sight within Yellow.
      de: Zu jeder Aktion darfst du kostenlos eines nehmen. Es darf auch von einem ungebundenen eigenen Modell stammen, das du innerhalb von Gelb siehst.

  - id: WW-ITM-3
    title: { en: Cooked food, de: Gekochtes Essen }
    players:
      en: Food that you brought along is cooked. What you find is raw.
      de: Mitgebrachtes Essen ist gekocht. Was du findest, ist roh.

  - id: WW-ITM-4
    title: { en: Durations and addiction, de: Wirkdauer und Abhängigkeit }
    players:
      en: "Some items work at once, and some for a number of activations. A staged chem starts strong and fades with each activation, and two cannot be mixed. Some are addictive: as they wear off, a blue die says whether you are hooked."
      de: Manche Gegenstände wirken sofort, manche einige Aktivierungen lang. Ein gestuftes Chem beginnt stark und lässt mit jeder Aktivierung nach; mehr als eines zugleich geht nicht. Endet eines, das abhängig macht, entscheidet ein blauer Würfel, ob es dich erwischt.

  - id: WW-ITM-5
    title: { en: Details of items, de: Einzelheiten zu Gegenständen }
    ours:
      en: A staged chem loses its three-dot effects first. Jet gives its AP and marker anew in every activation while it lasts. A Stimpak heals damage and mends limbs in one go. A grenade is gone once thrown.
      de: Ein gestuftes Chem verliert zuerst die Wirkung mit drei Punkten. Jet gibt AP und Marker in jeder Aktivierung neu, solange es wirkt. Ein Stimpak heilt Schaden und Gliedmaßen zugleich. Eine Granate ist nach dem Wurf verbraucht.

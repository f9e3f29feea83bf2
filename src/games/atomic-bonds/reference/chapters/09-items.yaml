title: { en: Items and shopping, de: Gegenstände und Einkauf }
rules:
  - id: AB-ITEM-1
    title: { en: What you can carry, de: Was du tragen kannst }
    players:
      en: You have a slot each for a weapon, apparel and a companion, and an inventory of three cards. With more than that, you must throw something away.
      de: Du hast je einen Platz für Waffe, Kleidung und Begleiter und dazu ein Gepäck von drei Karten. Wird es mehr, musst du etwas abwerfen.

  - id: AB-ITEM-2
    title: { en: Equipping and using, de: Ausrüsten und nutzen }
    players:
      en: Gear in your inventory has no effect, while aid, drugs and magazines are used straight from it. You may put on a new card the moment that you get it; the old one goes into the inventory.
      de: Ausrüstung im Gepäck wirkt nicht; Hilfsmittel, Chems und Zeitschriften nutzt du dagegen direkt von dort. Eine neue Karte darfst du gleich beim Erhalt anlegen, die alte wandert ins Gepäck.

  - id: AB-ITEM-3
    title: { en: Exhausted cards, de: Erschöpfte Karten }
    players:
      en: Some cards are exhausted by use, and are no good until you ready them, usually by camping. A few charge a price for that.
      de: Manche Karten erschöpfen sich beim Gebrauch und nützen erst wieder, wenn du sie bereit machst, meist bei einer Rast. Einige verlangen dafür einen Preis.
    ours:
      en: A card exhausted in a fight still lasts out that fight. Afterwards it is idle, together with its modification.
      de: Eine im Kampf erschöpfte Karte hält noch bis zu dessen Ende. Danach ruht sie, samt ihrer Modifikation.

  - id: AB-ITEM-4
    title: { en: Companions, de: Begleiter }
    players:
      en: A companion’s help exhausts it. It wants something from you, and walks off if you cannot show it when the card is readied.
      de: Hilft ein Begleiter, ist er danach erschöpft. Er erwartet etwas von dir und geht, wenn du es beim Bereitmachen nicht vorweisen kannst.
    ours:
      en: A few of ours help without being exhausted, or ask for nothing. They do not walk off.
      de: Einige von unseren helfen, ohne sich zu erschöpfen, oder erwarten nichts. Sie gehen nicht von selbst.

  - id: AB-ITEM-5
    title: { en: Loot and unique assets, de: Beute und Unikate }
    players:
      en: A loot card is an item, a companion, or a find that takes effect and is gone. If a story promises a unique asset that is taken, you get a random one.
      de: Eine Beutekarte ist ein Gegenstand, ein Begleiter oder ein Fund, der einmal wirkt. Verspricht eine Geschichte ein Unikat, das schon vergeben ist, erhältst du ein zufälliges anderes.
    ours:
      en: A unique asset that is sold or discarded can be won again. Starting gear that you part with in that way is gone for good.
      de: Ein verkauftes oder abgeworfenes Unikat lässt sich erneut gewinnen. Startausrüstung ist dann für immer fort.

  - id: AB-ITEM-6
    title: { en: "Caps, prices and Junk", de: "Kronkorken, Preise und Schrott" }
    ours:
      en: "Caps are the money of the wasteland. The items and their prices are ours: more letters, range and abilities make a weapon dearer. Junk does nothing by itself, but it can be sold, and some cards ask for it."
      de: "Kronkorken sind das Geld des Ödlands. Gegenstände und Preise sind von uns: Mehr Buchstaben, Fernkampf und Fähigkeiten machen eine Waffe teurer. Schrott kann nichts, lässt sich aber verkaufen, und manche Karten fragen danach."

  - id: AB-SHOP-1
    title: { en: Going shopping, de: Einkaufen }
    players:
      en: "Shopping is no action of its own: a card has to offer it, mostly in a settlement, and says how many deals you get. One new asset is put on sale first."
      de: "Einkaufen ist keine eigene Aktion: Eine Karte muss es anbieten, meist in einer Siedlung, und nennt die Zahl deiner Geschäfte (Käufe und Verkäufe). Vorher kommt eine neue Ware in die Auslage."
    ours:
      en: You need not use every deal.
      de: Du musst nicht alle Geschäfte nutzen.

  - id: AB-SHOP-2
    title: { en: "Buying, selling and recruiting", de: "Kaufen, verkaufen, anwerben" }
    players:
      en: One deal buys an item for its price, sells one for a cap less than that, or wins over a companion, if you have the letter or trait that it looks for.
      de: Mit einem Geschäft kaufst du einen Gegenstand zu seinem Preis, verkaufst einen für einen Kronkorken weniger oder wirbst einen Begleiter an, wenn du den verlangten Buchstaben oder das Merkmal hast.
    ours:
      en: Companions cost no caps, and fetch none. No discount takes a price below 1 cap.
      de: Begleiter kosten nichts und sind unverkäuflich. Kein Rabatt drückt einen Preis unter 1 Kronkorken.

  - id: AB-SHOP-3
    title: { en: Restocking, de: Auffüllen }
    players:
      en: When you leave, the shop is brought back to four cards. The oldest goes if there are too many.
      de: Wenn du gehst, wird der Laden wieder auf vier Karten gebracht. Sind es zu viele, fliegt die älteste hinaus.
    ours:
      en: New stock joins at the fresh end of the row.
      de: Neue Ware wird hinten angelegt.

  - id: AB-MOD-1
    title: { en: Getting a modification, de: An Modifikationen kommen }
    publisher:
      en: "With Atomic Bonds you can turn deals into modifications: each deal shows you one, and of all that you see you may keep one."
      de: "Mit Atomic Bonds kannst du Geschäfte für Modifikationen einsetzen: Jedes zeigt dir eine, und von allen gezeigten darfst du eine behalten."
    ours:
      en: This costs no caps. You must own a weapon or apparel.
      de: Kronkorken kostet das nicht. Du musst eine Waffe oder Kleidung besitzen.

  - id: AB-MOD-2
    title: { en: Fitting a modification, de: Modifikationen anbauen }
    publisher:
      en: "It goes on a weapon or on apparel, as its icon says, and needs no room. A card takes just one: a second destroys the first. Lose the card, and you lose both."
      de: Sie gehört je nach Symbol an eine Waffe oder an Kleidung und braucht keinen Platz. An jede Karte passt nur eine; eine zweite zerstört die erste. Verlierst du die Karte, sind beide weg.

  - id: AB-MOD-3
    title: { en: What can be modified, de: Was sich modifizieren lässt }
    ours:
      en: Any weapon or apparel of yours, also from loot or from the start. Fit the modification now or lose it. It works while that card is equipped, goes along in a trade, and does not raise the price.
      de: Jede deiner Waffen und jedes Kleidungsstück, auch Beute und Startausrüstung. Bau die Modifikation gleich an, sonst verfällt sie. Sie wirkt, solange die Karte ausgerüstet ist, wird mitgetauscht und erhöht den Preis nicht.

  - id: AB-CARD-4
    title: { en: The modifications, de: Die Modifikationen }
    publisher:
      en: Junkie’s makes a weapon worth two more rerolls to an Addicted survivor.
      de: Mit „Junkie“ gibt eine Waffe einer süchtigen Figur zwei Neuwürfe mehr.
    ours:
      en: The other thirteen are ours.
      de: Die anderen dreizehn sind von uns.

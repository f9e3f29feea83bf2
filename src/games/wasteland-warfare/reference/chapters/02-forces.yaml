title: { en: Building a force, de: Eine Streitmacht bauen }
rules:
  - id: WW-FRC-1
    title: { en: Caps, de: Kronkorken }
    players:
      en: Both sides spend up to the same limit, commonly 500, 750 or 1,000 caps. You pay for a unit and its cards once for every model in it. Whatever a unit comes with is in its price.
      de: Beide Seiten geben bis zum selben Limit aus, üblich sind 500, 750 oder 1.000 Kronkorken. Eine Einheit und ihre Karten bezahlst du für jedes ihrer Modelle. Was sie von Haus aus mitbringt, ist im Preis enthalten.

  - id: WW-FRC-9
    title: { en: Price lists, de: Preislisten }
    ours:
      en: You build with the Wave 9 prices or with those of 2020, each with the armour values of its time, and both sides use the same. A card that has no price on your list cannot be had. A question mark shows a figure that we are unsure of.
      de: Ihr baut mit den Preisen von Wave 9 oder denen von 2020, jeweils mit den Rüstungswerten ihrer Zeit, und beide Seiten mit denselben. Eine Karte ohne Preis auf eurer Liste ist nicht zu haben. Ein Fragezeichen zeigt Werte, bei denen wir unsicher sind.

  - id: WW-FRC-7
    title: { en: Armour is bought, de: Rüstung wird gekauft }
    players:
      en: With Wave 9 cards, people start with no armour at all, and Super Mutants with just their immunity to radiation.
      de: Mit den Karten von Wave 9 haben Menschen zunächst gar keine Rüstung und Supermutanten nur ihre Immunität gegen Strahlung.

  - id: WW-FRC-2
    title: { en: The Leader and auras, de: Anführer und Auren }
    players:
      en: One model has a Leader card, whose bonuses go to that model’s faction. An aura reaches those that its bearer sees within its presence range, and the bearer too if it helps. Two of the same name count once.
      de: Ein Modell trägt eine Anführerkarte, deren Boni seiner Fraktion gelten. Eine Aura erreicht, wen ihr Träger innerhalb seiner Präsenzreichweite sieht, und ihn selbst, wenn sie nützt. Zwei gleichnamige zählen einmal.
    ours:
      en: You can mix factions freely; the others merely miss the bonuses.
      de: Fraktionen darfst du frei mischen; die anderen gehen nur bei den Boni leer aus.

  - id: WW-FRC-3
    title: { en: Who can lead, de: Wer anführen kann }
    ours:
      en: Our sources differ here. We require a unit of just one model.
      de: Hier widersprechen sich unsere Quellen. Wir verlangen eine Einheit aus nur einem Modell.

  - id: WW-FRC-11
    title: { en: The Leader cards, de: Die Anführerkarten }
    players:
      en: A Brawler is better in close combat, and a Hunter with a rifle at long range and at keeping watch. A Wasteland Searcher helps to find things. A Warden guards friends against being Stunned, and lets one a round leave a fight safely.
      de: Ein Raufbold ist besser im Nahkampf, ein Jäger mit dem Gewehr auf lange Reichweite und beim Wachehalten. Ein Ödlandsucher hilft beim Finden. Ein Hüter schützt vor Betäubung und lässt einmal pro Runde jemanden sicher aus dem Nahkampf.
    ours:
      en: The first model to need that way out gets it.
      de: Diesen Ausweg bekommt das erste Modell, das ihn braucht.

  - id: WW-HER-1
    title: { en: Heroic, de: Heroisch }
    players:
      en: "A Heroic model has 1 more Health, can make critical attacks, has luck, and can spend AP on moving, attacking and expertise. It also has V.A.T.S.: as it activates, every bottle on a blue die is an AP."
      de: "Ein heroisches Modell hat 1 Gesundheit mehr, kann kritisch angreifen, hat Glück und darf AP für Bewegung, Angriff und Expertise ausgeben. Dazu hat es V.A.T.S.: Bei der Aktivierung ist jede Flasche auf einem blauen Würfel ein AP."

  - id: WW-FRC-4
    title: { en: Limits on cards, de: Grenzen für Karten }
    players:
      en: A unique character can appear once. Heroic, perks, power armour, and unique or slow-firing weapons are for units of one model. A model wears one piece of clothing, and no armour under power armour. An item takes one mod, and a unique weapon none.
      de: Eine einzigartige Figur gibt es nur einmal. Heroisch, Perks, Power Armor sowie einzigartige und langsam feuernde Waffen sind Einheiten aus einem Modell vorbehalten. Ein Modell trägt ein Kleidungsstück und keine Rüstung unter Power Armor. Ein Gegenstand nimmt einen Mod auf, eine einzigartige Waffe keinen.
    ours:
      en: Several armour cards are allowed, but just one suit of power armour, and no perk or Heroic twice. You may buy a weapon that its bearer cannot use; you will be warned. A unique card, too, appears once in a force.
      de: Mehrere Rüstungskarten sind erlaubt, aber nur eine Power Armor und kein Perk und keine Karte „Heroisch“ doppelt. Eine Waffe, die ihr Träger nicht nutzen kann, darfst du kaufen; du wirst gewarnt. Auch eine einzigartige Karte gibt es je Streitmacht nur einmal.

  - id: WW-FRC-5
    title: { en: "Mutants, dogs, creatures and robots", de: "Mutanten, Hunde, Kreaturen und Roboter" }
    players:
      en: None of them fits into power armour. Super Mutants shrug off radiation, eat anything as if cooked, and can use their melee skill for a gun in close combat. Dogs can eat and drink. Creatures and robots consume nothing, and robots cannot be poisoned. A creature follows only a Leader of its own faction.
      de: Keiner von ihnen passt in Power Armor. Supermutanten macht Strahlung nichts aus, sie essen alles wie gekocht und dürfen Schusswaffen im Nahkampf mit ihrer Nahkampffertigkeit führen. Hunde können fressen und trinken. Kreaturen und Roboter nehmen nichts zu sich, und Roboter lassen sich nicht vergiften. Eine Kreatur folgt nur einem Anführer ihrer Fraktion.
    ours:
      en: The mutant takes the better skill, but no dice meant for melee weapons. Dogs, creatures and robots can haul a weapon that they find, no more. A dog buys only gear made for it, besides Leader, Heroic, perks and armour boosts. A Deathclaw follows nobody but a Deathclaw.
      de: Der Mutant nimmt die bessere Fertigkeit, aber keine Würfel für Nahkampfwaffen. Hunde, Kreaturen und Roboter können eine gefundene Waffe nur schleppen. Ein Hund kauft nur Ausrüstung, die für ihn gemacht ist, dazu Anführer, Heroisch, Perks und Rüstungsboni. Eine Todeskralle folgt nur einer Todeskralle.

  - id: WW-FRC-6
    title: { en: Survivors, de: Überlebende }
    players:
      en: Their unique characters begin a battle with an armour boost.
      de: Ihre einzigartigen Figuren beginnen die Schlacht mit einem Rüstungsbonus.

  - id: WW-FRC-10
    title: { en: Traits, de: Eigenschaften }
    players:
      en: Some units have abilities of their own, which their cards spell out. A Deathclaw, for one, gathers a token with each action that has an enemy in sight, and can spend three on an attack that stuns and hurls its victim.
      de: Manche Einheiten haben eigene Fähigkeiten, die auf ihrer Karte stehen. Eine Todeskralle etwa sammelt mit jeder Aktion in Sicht eines Gegners einen Marker und kann drei davon für einen Angriff ausgeben, der ihr Opfer betäubt und wegschleudert.
    ours:
      en: In each round, a Dog Handler looks after whichever dog first activates in the aura. It lends that dog Heroic, without the Health and the luck.
      de: Ein Hundeführer kümmert sich in jeder Runde um den Hund, der als Erster in seiner Aura aktiviert wird. Er macht ihn heroisch, aber ohne die Gesundheit und das Glück.

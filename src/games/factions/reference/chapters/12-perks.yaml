title: { en: Perks, de: Perks }
rules:
  - id: FF-PERK-9
    title: { en: Perks in general, de: Perks allgemein }
    ours:
      en: No model has the same Perk twice. An Action that a Perk or Ploy gives for free is still limited to once a Turn, even in someone else’s Turn.
      de: Kein Modell hat denselben Perk zweimal. Auch eine kostenlose Aktion aus einem Perk oder einer List geht nur einmal pro Zug, selbst im Zug eines anderen.

  - id: FF-PERK-8
    title: { en: Innate Perks, de: Angeborene Perks }
    players:
      en: These come with a Class, and cannot be learned.
      de: Diese bringt eine Klasse mit; lernen kann man sie nicht.
    ours:
      en: Survivalist hands on Harm one point at a time, before any would be Excess. The second dose from Sticky Fingers is always Common. Several Personal Stashes give their discount once.
      de: „Überlebenskünstler“ gibt Blessuren einzeln weiter, bevor eine überzählig wäre. Die zweite Dosis durch „Langfinger“ ist immer gewöhnlich. „Eigener Vorrat“ senkt die Preise nur einmal, egal wie viele ihn haben.

  - id: FF-PERK-1
    title: { en: Strength Perks, de: Perks der Stärke }
    players:
      en: To learn one, a model needs the Strength shown beside it.
      de: Zum Lernen braucht ein Modell die Stärke, die daneben steht.
    ours:
      en: Charge needs your own Get Moving; an Order will not do. Freight Train breaks free even from Stonewall.
      de: „Sturmangriff“ braucht dein eigenes Vorrücken, ein Marschbefehl genügt nicht. Mit „Güterzug“ reißt du dich sogar von einem „Bollwerk“ los.

  - id: FF-PERK-2
    title: { en: Perception Perks, de: Perks der Wahrnehmung }
    players:
      en: To learn one, a model needs the Perception shown beside it.
      de: Zum Lernen braucht ein Modell die Wahrnehmung, die daneben steht.
    ours:
      en: Hobble wears off after the victim’s crew has had a Turn. For Overwatch, a Pass or the end of the Round wipes out the last move. A Spotter helps only others, and two help no more than one.
      de: Beinschuss endet, wenn die Crew des Opfers einen Zug hatte. Für „Auf der Lauer“ löschen Passen und Rundenende die letzte Bewegung. Ein Späher hilft nur anderen, und zwei helfen nicht mehr als einer.

  - id: FF-PERK-3
    title: { en: Endurance Perks, de: Perks der Ausdauer }
    players:
      en: To learn one, a model needs the Endurance shown beside it.
      de: Zum Lernen braucht ein Modell die Ausdauer, die daneben steht.
    ours:
      en: Toughness can save a model from double Damage too. Stonewall has its corrected rule even with starter figures.
      de: Zähigkeit kann auch vor doppeltem Schaden retten. Bollwerk hat selbst mit Starterwerten seine korrigierte Regel.

  - id: FF-PERK-4
    title: { en: Charisma Perks, de: Perks des Charismas }
    players:
      en: To learn one, a model needs the Charisma shown beside it.
      de: Zum Lernen braucht ein Modell das Charisma, das daneben steht.
    ours:
      en: |-
        Maneuver follows your own Get Moving only, and may Engage. Intimidation counts once, however many have it. Animal Friend’s Dog is a Good Boy that lacks Survivalist.
        Fast Talker can talk its way past a Mancatcher. A Lieutenant is not promoted while the Natural Leader is merely Absent.
      de: |-
        „Manöver“ folgt nur auf dein eigenes Vorrücken und darf binden. Einschüchterung zählt einmal, egal wie viele sie haben. Der Hund des Tierfreunds ist ein „Braver Hund“ ohne Überlebenskünstler.
        „Flinke Zunge“ hilft auch gegen „Menschenfänger“. Ein Stellvertreter rückt nicht auf, solange der geborene Anführer bloß abwesend ist.

  - id: FF-PERK-5
    title: { en: Intelligence Perks, de: Perks der Intelligenz }
    players:
      en: To learn one, a model needs the Intelligence shown beside it.
      de: Zum Lernen braucht ein Modell die Intelligenz, die daneben steht.
    ours:
      en: Several Strategists still make one Test, and several Chemists one dose. A Chemist’s limit is the price before discounts.
      de: Auch mehrere Strategen legen nur eine Probe ab, und mehrere Chemiker bringen nur eine Dosis. Für den Chemiker zählt der Preis ohne Rabatt.

  - id: FF-PERK-6
    title: { en: Agility Perks, de: Perks der Beweglichkeit }
    players:
      en: To learn one, a model needs the Agility shown beside it.
      de: Zum Lernen braucht ein Modell die Beweglichkeit, die daneben steht.
    ours:
      en: The moves of Blitz and of Fire and Move can start or end an Engagement. Reflexes fires point-blank, and not at an Enemy that was pushed, Hauled or placed there.
      de: Die Bewegungen von „Blitz“ und „Feuer und Bewegung“ dürfen in einen Nahkampf hinein- und aus ihm herausführen. „Reflexe“ feuert auch im Kontakt und nicht auf Feinde, die dorthin gestoßen, gezogen oder gesetzt wurden.

  - id: FF-PERK-7
    title: { en: Luck Perks, de: Perks des Glücks }
    players:
      en: To learn one, a model needs the Luck shown beside it.
      de: Zum Lernen braucht ein Modell das Glück, das daneben steht.
    ours:
      en: A Ricochet bounces once, without supporters, and never back at the shooter. Only one Mysterious Stranger comes to a crew. Our sources differ on Four Leaf Clover; we give its two dice for every Luck Hit.
      de: Ein Querschläger prallt einmal ab, ohne Unterstützer und nie zurück zum Schützen. Zu jeder Crew kommt nur ein mysteriöser Fremder. Bei „Vierblättriges Kleeblatt“ widersprechen sich unsere Quellen; wir geben die zwei Würfel für jeden Glückstreffer.

  - id: FF-EXP-1
    title: { en: The later Factions’ Perks, de: Perks der späteren Fraktionen }
    players:
      en: These are Innate too, and belong to robots, cults and other strange Classes.
      de: Auch diese sind angeboren; sie gehören Robotern, Kulten und anderen seltsamen Klassen.
    ours:
      en: |-
        With Flight, every move is a straight line above everything. The Bog still slows a take-off or landing, and a Minefield below still counts.
        Mind Control uses up your Open Fire. The puppet, Engaged or not, shoots any other of your Enemies with its own Perks, but with no support, Aim, Chems or Ploys. It pays no Fatigue, a Slow weapon is spent, and the log credits it with the loss.
        Stealth Boy also fools supporters and turrets, though not an Area.
        Keep Up! follows each move that the Champion makes itself, even from a Brawl, and avoids Enemy Proximity.
        Kaboom! hurts your side too, and Toughness is no help to the bomber.
        You declare an Offering before rolling, and it is worth no points in a Scavenge. Praise Be! eases Mythical at any distance.
        Power of Prayer includes its bearer. Atom’s Glow has the same reach as radiation.
        All the Toys pays in Parts what others pay in XP, gets nothing off for Savant, and picks from the usual Perks.
      de: |-
        Mit „Fliegen“ ist jede Bewegung eine Gerade über alles hinweg. Der Sumpf bremst Start und Landung trotzdem, und ein Minenfeld darunter zählt.
        Gedankenkontrolle verbraucht dein Feuern. Die Marionette schießt, auch gebunden, mit ihren eigenen Perks auf einen anderen deiner Feinde, aber ohne Unterstützung, Zielen, Chems oder Listen. Sie zahlt keine Ermüdung, eine langsame Waffe ist verbraucht, und der Verlauf schreibt ihr den Verlust zu.
        Stealth Boy täuscht auch Unterstützer und Geschütze, aber keine Fläche.
        „Dranbleiben!“ folgt jeder eigenen Bewegung des Champions, selbst aus dem Nahkampf, und meidet feindliche Nahbereiche.
        „Kawumm!“ trifft auch deine Seite, und Zähigkeit rettet den Träger nicht.
        Opfergaben sagst du vor dem Wurf an; beim Plündern bringen sie keine Punkte. „Lobpreis!“ erleichtert „Sagenhaft“ auf jede Entfernung.
        „Kraft des Gebets“ schließt den Träger ein. „Atoms Schein“ reicht so weit wie Strahlung.
        „Vollausstattung“ zahlt in Teilen, was andere in EP zahlen, ohne Rabatt für Naturtalent, und wählt aus den üblichen Perks.

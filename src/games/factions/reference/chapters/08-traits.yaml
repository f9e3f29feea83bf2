title: { en: Weapons and their Traits, de: Waffen und ihre Eigenschaften }
rules:
  - id: FF-WPN-1
    title: { en: Reading a weapon, de: Eine Waffe lesen }
    players:
      en: It shows its type, range and Test, then Traits, which always apply, and Critical Effects, which need Luck. Parts buy modifications, each once, and these raise the bearer’s Rating. Grenades cannot be modified.
      de: Sie zeigt Art, Reichweite und Probe, dazu Eigenschaften, die immer gelten, und kritische Effekte, die Glück brauchen. Mit Teilen kaufst du Modifikationen, jede einmal; sie erhöhen die Wertung des Trägers. Granaten lassen sich nicht modifizieren.
    ours:
      en: The crew builder knows no campaign mode, so it lets a Grunt’s weapon have several, though Control mode would not.
      de: Der Crew-Editor kennt keinen Kampagnenmodus und erlaubt darum auch Handlangern mehrere, anders als der Kontroll-Modus.

  - id: FF-TRAIT-1
    title: { en: Aim, de: Zielen }
    players:
      en: Spend a second Fatigue on the attack, and add the Trait’s number in Bonus Dice.
      de: Gib für den Angriff eine zweite Ermüdung aus, und du erhältst so viele Bonuswürfel, wie die Zahl angibt.

  - id: FF-TRAIT-2
    title: { en: Area, de: Fläche }
    players:
      en: Pick a spot that you can see. One roll, without Bonus Dice, strikes friend and foe within that many inches of it. Confusion comes after all the Damage.
      de: Wähle eine Stelle, die du siehst. Ein Wurf ohne Bonuswürfel trifft Freund und Feind im genannten Umkreis. Verwirrung folgt erst nach allem Schaden.
    ours:
      en: Walls are no shelter, and the attacker can be caught too. Nobody can support it. Bullet Magnet, Unassuming, Hit the Deck, Malfunction and Ricochet do nothing against it.
      de: Wände schützen nicht, und auch den Angreifer kann es erwischen. Unterstützen lässt es sich nicht. „Kugelfang“, „Unscheinbar“, „Volle Deckung“, „Ladehemmung“ und „Querschläger“ wirken nicht dagegen.

  - id: FF-TRAIT-3
    title: { en: Big Swing, de: Weiter Wurf }
    players:
      en: An extra Fatigue lengthens the range by that many inches.
      de: Eine zusätzliche Ermüdung verlängert die Reichweite um so viele Zoll.

  - id: FF-TRAIT-4
    title: { en: Bladed, de: Bajonett }
    players:
      en: It makes your Makeshift Weapon a die better. With starter figures it gives that weapon Pierce.
      de: Deine Behelfswaffe wird einen Würfel besser. Mit Starterwerten erhält sie stattdessen Durchschlag.

  - id: FF-TRAIT-5
    title: { en: CQB, de: Kurzdistanz }
    players:
      en: The weapon’s range is a hard limit.
      de: Die Reichweite der Waffe ist eine feste Grenze.

  - id: FF-TRAIT-6
    title: { en: Crackshot, de: Meisterschuss }
    players:
      en: Once the Damage is done, 1 Fatigue buys that much more Harm, up to the Target’s limit.
      de: Nach dem Schaden kaufst du für 1 Ermüdung so viele weitere Blessuren, bis zum Limit des Ziels.
    ours:
      en: The attack must have scored a Hit.
      de: Der Angriff muss einen Treffer erzielt haben.

  - id: FF-TRAIT-7
    title: { en: Creative Projectiles, de: Kreative Munition }
    players:
      en: It fires your Parts. Without any it has 3S and Suppress 1. Each of up to three adds a die, and the first two also raise Suppress.
      de: Sie verschießt deine Teile. Ohne hat sie 3S und Niederhalten 1. Jedes von bis zu drei Teilen bringt einen Würfel, die ersten beiden erhöhen auch Niederhalten.

  - id: FF-TRAIT-8
    title: { en: Distress Signal, de: Notsignal }
    players:
      en: While Unengaged, use an Action to let a friend move 2″. That can start or end an Engagement.
      de: Ungebunden kannst du mit einer Aktion ein anderes eigenes Modell 2″ bewegen, auch in einen Nahkampf hinein oder heraus.

  - id: FF-TRAIT-9
    title: { en: Duel, de: Duell }
    players:
      en: Whoever is Engaged with you has to stay.
      de: Wer mit dir gebunden ist, kann sich nicht lösen.

  - id: FF-TRAIT-10
    title: { en: Fast, de: Schnell }
    players:
      en: You can attack with it a second time in the same Turn, for the usual Fatigue.
      de: Du darfst damit im selben Zug ein zweites Mal angreifen, für die übliche Ermüdung.

  - id: FF-TRAIT-11
    title: { en: Irradiate, de: Verstrahlen }
    players:
      en: The attack leaves a Radiation Token beside its Target, or near the centre of its Area.
      de: Der Angriff hinterlässt einen Strahlungsmarker am Ziel oder nahe der Mitte seiner Fläche.
    ours:
      en: So does a miss.
      de: Auch wenn er danebengeht.

  - id: FF-TRAIT-12
    title: { en: Non-Lethal, de: Nicht tödlich }
    players:
      en: Its Damage cannot Injure.
      de: Sein Schaden kann nicht verletzen.
    ours:
      en: However high, it comes to 1 Harm.
      de: Wie hoch er auch ist, es bleibt bei 1 Blessur.

  - id: FF-TRAIT-13
    title: { en: "One & Done, and Slow", de: Einweg und Langsam }
    players:
      en: A Slow weapon is ready again next Round. A One & Done weapon is gone for the battle.
      de: Eine langsame Waffe ist erst nächste Runde wieder bereit. Eine Einwegwaffe ist für dieses Gefecht verbraucht.

  - id: FF-TRAIT-14
    title: { en: Overwhelm, de: Überwältigen }
    players:
      en: Your friends gain another die in a Brawl with an Enemy that you are Engaged with.
      de: Deine anderen Modelle erhalten im Nahkampf einen weiteren Würfel gegen Feinde, die mit dir gebunden sind.
    ours:
      en: Several bearers give a die each.
      de: Mehrere Träger bringen je einen Würfel.

  - id: FF-TRAIT-15
    title: { en: Pulse, de: Druckwelle }
    players:
      en: One roll strikes all who are Engaged with you, in the manner of an Area.
      de: Ein Wurf trifft alle, die mit dir gebunden sind, nach Art einer Fläche.

  - id: FF-TRAIT-16
    title: { en: Running Shot, de: Schuss im Lauf }
    players:
      en: When you Get Moving, you can fire it afterwards at no cost.
      de: Nach dem Vorrücken darfst du sie kostenlos abfeuern.
    ours:
      en: A Movement Order does not count.
      de: Ein Marschbefehl zählt nicht.

  - id: FF-TRAIT-17
    title: { en: Selective Fire, de: Feuerwahl }
    players:
      en: The weapon has several settings, and each attack uses one.
      de: Die Waffe hat mehrere Einstellungen, und jeder Angriff nutzt eine.
    ours:
      en: "You choose by aiming: at a point for Area, at a model for the other."
      de: "Du wählst durchs Zielen: auf einen Punkt für Fläche, auf ein Modell für die andere."

  - id: FF-TRAIT-18
    title: { en: Silenced, de: Schallgedämpft }
    players:
      en: After the shot you can slip away by 2″, but not into an Enemy’s Proximity.
      de: Nach dem Schuss darfst du dich 2″ davonstehlen, aber nicht in einen feindlichen Nahbereich.
    ours:
      en: The shot must have scored a Hit.
      de: Der Schuss muss einen Treffer erzielt haben.

  - id: FF-TRAIT-19
    title: { en: Storm, de: Sturm }
    players:
      en: At half its range or closer, it has that many Bonus Dice.
      de: Bis zur halben Reichweite hat sie so viele Bonuswürfel.

  - id: FF-TRAIT-20
    title: { en: Unwieldy, de: Unhandlich }
    players:
      en: A bearer with less Strength than the number loses all Bonus Dice.
      de: Ein Träger mit weniger Stärke als angegeben verliert alle Bonuswürfel.
    ours:
      en: Strength from Whiskey counts.
      de: Stärke durch Whiskey zählt mit.

  - id: FF-TRAIT-21
    title: { en: Wind Up, de: Ausholen }
    players:
      en: Running into the Brawl is worth two dice with this weapon.
      de: Anstürmen bringt mit dieser Waffe zwei Würfel.

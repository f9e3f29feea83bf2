title: { en: The game in brief, de: Das Spiel im Überblick }
rules:
  - id: FF-OBJ-0
    title: { en: How a battle is won, de: So gewinnst du ein Gefecht }
    publisher:
      en: Two crews fight over an Objective, and the one with more points at the end wins. Usually the Attacker sets up first and starts with the Initiative, and the Defender lays the first Search Token.
      de: Zwei Crews kämpfen um einen Auftrag; wer am Ende mehr Punkte hat, gewinnt. Meist stellt der Angreifer zuerst auf und beginnt mit der Initiative, und der Verteidiger legt den ersten Suchmarker.
    ours:
      en: We have reconstructed the shapes of the zones. An Incapacitated model scores for the other crew, no matter what felled it. A model that a rule brings along, such as a Dog, the Stranger or a bought turret, counts as a Grunt of its crew.
      de: Die Form der Zonen haben wir rekonstruiert. Ein kampfunfähiges Modell zählt für die andere Crew, egal wodurch es ausgeschaltet wurde. Ein Modell, das eine Regel mitbringt, etwa ein Hund, der Fremde oder ein gekauftes Geschütz, zählt als Handlanger seiner Crew.

  - id: FF-CREW-8
    title: { en: Friendly and Enemy, de: Eigene und feindliche Modelle }
    publisher:
      en: Only your own crew is Friendly. Everyone else is an Enemy, even under the same flag.
      de: Als eigene Modelle gelten nur die deiner Crew. Alle anderen sind Feinde, auch unter derselben Flagge.

  - id: FF-TEST-1
    title: { en: S.P.E.C.I.A.L. and Health, de: S.P.E.C.I.A.L. und Gesundheit }
    publisher:
      en: "Seven stats describe a model: Strength, Perception, Endurance, Charisma, Intelligence, Agility and Luck. Higher is better. Its Health is the number of Injuries that puts it out of the fight."
      de: "Sieben Werte beschreiben ein Modell: Stärke, Wahrnehmung, Ausdauer, Charisma, Intelligenz, Beweglichkeit und Glück. Höher ist besser. Seine Gesundheit gibt an, wie viele Verletzungen es kampfunfähig machen."

  - id: FF-TEST-2
    title: { en: Tests and the dice pool, de: Proben und ihre Würfel }
    publisher:
      en: "“3A” means: roll three ten-sided dice against Agility. Bonus Dice make the pool larger. As many of its dice as the model has Luck are Luck Dice."
      de: "„3A“ heißt: Wirf drei zehnseitige Würfel gegen Beweglichkeit. Bonuswürfel kommen hinzu. So viele der Würfel, wie das Modell Glück hat, sind Glückswürfel."
    ours:
      en: Battle Perks do not help with the Tests of a Story Phase. There, no roll has more than 40 Bonus Dice or plain dice.
      de: Perks fürs Gefecht helfen nicht bei Proben der Story-Phase. Dort hat kein Wurf mehr als 40 Bonuswürfel oder einfache Würfel.

  - id: FF-TEST-3
    title: { en: Hits and Duds, de: Treffer und Nieten }
    publisher:
      en: "Roll low: each die that shows the stat or less is a Hit, though a 10 never is. The rest are Duds. A single Hit is enough to Pass."
      de: "Niedrig ist gut: Jeder Würfel, der höchstens den Wert zeigt, ist ein Treffer, eine 10 aber nie. Der Rest sind Nieten. Ein einziger Treffer genügt zum Bestehen."

  - id: FF-TEST-4
    title: { en: Fortune Smiles, de: Zusatzwürfel }
    publisher:
      en: For each Hit on a Luck Die you throw one more ordinary die, which may Hit too. It ends there.
      de: Für jeden Treffer eines Glückswürfels wirfst du einen gewöhnlichen Würfel nach, der ebenfalls treffen kann. Weitere gibt es danach nicht.

  - id: FF-TEST-6
    title: { en: Unlucky Tests, de: Glücklose Proben }
    publisher:
      en: An Unlucky Test is stripped bare. You lose your Bonus Dice, and a Luck Hit brings neither an extra die nor a Critical Effect.
      de: "Eine glücklose Probe muss ohne Hilfe auskommen: Bonuswürfel entfallen, und ein Glückstreffer bringt weder einen Zusatzwürfel noch einen kritischen Effekt."

  - id: FF-TEST-7
    title: { en: Re-rolls and Roll Offs, de: Neuwürfe und Stechen }
    publisher:
      en: A Test can be Re-rolled just once, and you must live with the outcome. In a Roll Off both players throw one die until one of them is lower, and wins.
      de: Bei einer Probe darfst du nur einmal neu würfeln und musst mit dem Ergebnis leben. Beim Stechen werfen beide je einen Würfel, bis einer niedriger liegt und gewinnt.

  - id: FF-TEST-8
    title: { en: Lowered stats and plain rolls, de: Gesenkte Werte und einfache Würfe }
    ours:
      en: Nothing lowers a stat to less than 1. Where a rule just has you roll some dice, Luck and bonuses play no part.
      de: Nichts senkt einen Wert unter 1. Lässt dich eine Regel einfach nur würfeln, spielen Glück und Boni keine Rolle.

  - id: FF-APP-1
    title: { en: "Questions, bots and corrections", de: "Fragen, Bots und Korrekturen" }
    ours:
      en: |-
        Extras for your own attack are switches beside it. Anything that interrupts is offered at its moment, and can be set to ask, always or never. Teamwork, and Lucky Break in an attack, wait until you arm them.
        A bot sees only what its crew may see, and the log gives its reasons.
        At a real table Overseer takes your word for distances. A correction sets values without triggering anything, and some must wait until an Action or Turn is over.
      de: |-
        Zusätze für deinen Angriff sind Schalter daneben. Was unterbricht, wird im passenden Moment angeboten und lässt sich auf „fragen“, „immer“ oder „nie“ stellen. „Teamarbeit“ und, im Angriff, „Glücksfall“ warten, bis du sie scharf schaltest.
        Ein Bot sieht nur, was seine Crew sehen darf, und der Verlauf nennt seine Gründe.
        Am echten Tisch glaubt Overseer euch die Entfernungen. Eine Korrektur setzt Werte, ohne etwas auszulösen; manche geht erst nach der Aktion oder dem Zug.

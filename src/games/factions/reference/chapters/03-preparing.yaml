title: { en: Preparing a battle, de: Ein Gefecht vorbereiten }
rules:
  - id: FF-PREP-1
    title: { en: The Leader, de: Der Anführer }
    publisher:
      en: Your Natural Leader leads. If it is not there, pick a Champion, or as a last resort a Grunt.
      de: Dein geborener Anführer führt die Crew an. Ist er nicht dabei, wählst du einen Champion, notfalls einen Handlanger.
    ours:
      en: An Outsider is never the Leader.
      de: Ein Außenseiter wird nie Anführer.

  - id: FF-PREP-2
    title: { en: The Location, de: Der Schauplatz }
    publisher:
      en: In Control mode both Leaders test 3I, and the better one chooses the Wasteland or one of five parks. After a tie you meet in the Wasteland. A crew’s first game is always a Skirmish there.
      de: Im Kontroll-Modus legen beide Anführer eine Probe 3I ab; der bessere wählt das Ödland oder einen der fünf Parks. Bei Gleichstand trefft ihr euch im Ödland. Das erste Spiel einer Crew ist immer ein Scharmützel dort.

  - id: FF-PREP-3
    title: { en: Who picks the scenario, de: Wer den Auftrag wählt }
    publisher:
      en: "One die decides who chooses and attacks: up to 4 the crew with less Reputation, from 8 the crew with more. In between it is a Skirmish. Beforehand each can shift the roll its way with Scouting Points, by 3 at most. A Roll Off breaks a tie in Reputation."
      de: "Ein Würfel entscheidet, wer wählt und angreift: bis 4 die Crew mit weniger Ruf, ab 8 die mit mehr. Dazwischen gibt es ein Scharmützel. Vorher darf jede bis zu 3 Kundschaftspunkte ausgeben, um den Wurf zu ihren Gunsten zu verschieben. Bei gleichem Ruf entscheidet ein Stechen."

  - id: FF-PREP-4
    title: { en: Which scenarios are open, de: Welche Aufträge zur Wahl stehen }
    publisher:
      en: You can pick a Skirmish anywhere. An Ambush needs the Wasteland and a Defender at least 50 Reputation ahead. To raid, hack or grab land, the park must be the Defender’s Home Turf or more under its Control than yours. A Rumble is for its Home Turf and for the remaining parks.
      de: Ein Scharmützel geht überall. Ein Hinterhalt braucht das Ödland und einen Verteidiger mit mindestens 50 Ruf Vorsprung. Für Sturm aufs Lager, Datenraub und Landnahme muss der Park sein Revier sein oder mehr unter seiner Kontrolle als deiner. Ein Kräftemessen gibt es in seinem Revier und in den übrigen Parks.

  - id: FF-PREP-10
    title: { en: Preparing in Reach mode, de: Vorbereitung im Einfluss-Modus }
    players:
      en: Here you fight in the Wasteland or on someone’s Home Turf, and the crews are called Underdog and Overdog.
      de: Hier kämpft ihr im Ödland oder im Revier einer Crew, und eine der beiden gilt als schwächere Crew.
    ours:
      en: The Underdog has less Reputation. You prepare as in Control mode, but with one stock of Scouting Points, and Hunting Party in place of Skirmish. A Home Turf brings its own Hazard; the Wasteland’s is rolled.
      de: Die schwächere Crew ist die mit weniger Ruf. Ihr bereitet euch vor wie im Kontroll-Modus, aber mit einem einzigen Vorrat an Kundschaftspunkten und der Jagdgesellschaft statt des Scharmützels. Ein Revier bringt seine Gefahr mit, die des Ödlands wird ausgewürfelt.

  - id: FF-PREP-5
    title: { en: Placing terrain and tokens, de: Gelände und Marker aufstellen }
    publisher:
      en: Take turns to place Major pieces, 3″ apart, and then Minor ones. When one of you has had enough, the other gets a last go. Tokens come after that. You can also agree on a finished layout.
      de: Stellt abwechselnd großes Gelände mit 3″ Abstand auf, danach kleines. Hat einer genug, ist der andere noch einmal dran. Dann folgen die Marker. Ihr könnt euch auch auf einen fertigen Aufbau einigen.
    ours:
      en: Solid pieces leave 1.5″ to each other and to the edge, so that nobody is walled in. Generated terrain looks the same from both sides. Tokens must be more than the stated distance apart, not exactly that. If something has no room, its area grows inch by inch, and its gaps shrink as little as possible.
      de: Massive Geländestücke lassen 1,5″ Abstand zueinander und zum Rand, damit niemand eingemauert wird. Erzeugtes Gelände sieht von beiden Seiten gleich aus. Marker müssen weiter als den genannten Abstand auseinanderliegen, nicht genau so weit. Findet etwas keinen Platz, wächst sein Bereich Zoll um Zoll, und die Abstände schrumpfen so wenig wie möglich.

  - id: FF-PREP-6
    title: { en: Absent models and Sitting Out, de: Abwesend sein und aussetzen }
    publisher:
      en: An Absent model cannot play. You may also leave models at home by choice, as long as half of your roster, rounded down, takes the field. Only those who play count for this game’s Reputation.
      de: Ein abwesendes Modell kann nicht mitspielen. Du darfst Modelle auch freiwillig aussetzen lassen, solange die abgerundete Hälfte deiner Crew antritt. Für den Ruf in diesem Spiel zählt nur, wer mitspielt.
    ours:
      en: The Leader has to come. Leaving models out affects the Leg-Up, but the Attacker stays the Attacker.
      de: Der Anführer muss mit. Aussetzen wirkt sich auf die Starthilfe aus, ändert aber nicht, wer angreift.

  - id: FF-PREP-7
    title: { en: The Leg-Up, de: Die Starthilfe }
    publisher:
      en: The weaker crew gets a Ploy Token for every 50 Reputation that it is short, up to three. The rest of the difference is a budget for Chems, to be used now or never. So 70 short means one token and 20 Caps of Chems.
      de: Die schwächere Crew erhält für je 50 Ruf Rückstand einen Listenmarker, höchstens drei. Der Rest der Differenz ist ein Budget für Chems, das sonst verfällt. 70 Rückstand bringen also einen Marker und Chems für 20 Kronkorken.
    ours:
      en: That budget is used up before your own Caps.
      de: Das Budget wird vor deinen eigenen Kronkorken verbraucht.

  - id: FF-PREP-8
    title: { en: Buying Chems and deploying, de: Chems kaufen und aufstellen }
    publisher:
      en: Each of you buys Common Chems without the other seeing. Then you set up your models, with no part of a base outside your zone.
      de: Ihr kauft gewöhnliche Chems, ohne dass der andere es sieht. Dann stellt ihr eure Modelle auf; keine Base darf aus der eigenen Zone ragen.

  - id: FF-EXP-4
    title: { en: The Gunners’ Resource Points, de: Die Ressourcenpunkte der Gunner }
    players:
      en: Gunners do without Ploys. Instead they have 4 Resource Points per Tier, and fortify the board with them before the battle.
      de: Gunner kommen ohne Listen aus. Dafür haben sie 4 Ressourcenpunkte je Stufe und befestigen damit vor dem Gefecht das Feld.
    ours:
      en: |-
        They spend them between buying Chems and deploying, the Defender first. A Ploy Token from the Leg-Up is worth 4 points, and Hazards and parks give them no Ploy.
        Nothing goes into the Enemy’s zones. A Forward Deployment Point stays 6″ from them, is no use to reserves, and is barred from a Rumble.
        The Small Wall is 3″ of sandbags; the Large Wall is solid, 6″ by 2.5″ high. A Minefield measures 3″ and tests friend and foe once a move; you clear it with an Action while Unengaged.
        A turret scores as a Grunt, stays put, and is helpless when Engaged. A Radio Beacon comes with a token to pay for its Ploy.
      de: |-
        Ausgegeben wird zwischen Chem-Kauf und Aufstellung, der Verteidiger zuerst. Ein Listenmarker der Starthilfe ist 4 Punkte wert; Gefahren und Parks geben ihnen keine List.
        Nichts darf in feindlichen Zonen liegen. Ein vorgeschobener Aufstellungspunkt hält 6″ Abstand zu ihnen, nützt Reserven nichts und ist beim Kräftemessen verboten.
        Die kleine Mauer besteht aus 3″ Sandsäcken, die große ist massiv, 6″ lang und 2,5″ hoch. Ein Minenfeld misst 3″ und verlangt von Freund wie Feind eine Probe je Bewegung; geräumt wird es ungebunden mit einer Aktion.
        Ein Geschütz zählt für Punkte als Handlanger, bleibt stehen und ist gebunden hilflos. Ein Funkfeuer bringt den Marker für seine List mit.

  - id: FF-PREP-9
    title: { en: Repositioning, de: Umstellen }
    publisher:
      en: Just before the first Round you take turns to shift a model by 3″, staying out of the Enemy’s zone. Your first costs 1 Scouting Point, your second 2, and so on. Skip once, and you are done.
      de: Kurz vor der ersten Runde versetzt ihr abwechselnd ein Modell um 3″, nicht aber in die feindliche Zone. Dein erstes kostet 1 Kundschaftspunkt, dein zweites 2 und so weiter. Wer einmal verzichtet, ist fertig.
    ours:
      en: Whoever has the Initiative begins. The move must end outside every Enemy’s Proximity.
      de: Es beginnt, wer die Initiative hat. Die Bewegung muss außerhalb jedes feindlichen Nahbereichs enden.

title: { en: Scenarios, de: Aufträge }
rules:
  - id: FF-OBJ-1
    title: { en: Skirmish, de: Scharmützel }
    publisher:
      en: A straight fight from opposite corners, among five Search Tokens. A fallen Grunt is worth 2 points, a Champion 3, and a model that flees 1. The winner gains Control of the park, or two dice of Caps.
      de: Ein offener Kampf aus gegenüberliegenden Ecken, zwischen fünf Suchmarkern. Ein gefallener Handlanger bringt 2 Punkte, ein Champion 3, ein geflohenes Modell 1. Der Sieger gewinnt Kontrolle über den Park oder zwei Würfel Kronkorken.
    ours:
      en: Each corner zone is a 15″ square.
      de: Jede Eckzone ist ein Quadrat von 15″.

  - id: FF-OBJ-2
    title: { en: Stockpile Raid, de: Sturm aufs Lager }
    publisher:
      en: |-
        The Defender hides two real caches among six, and half of its crew arrives only in Round 2 of 3. An Attacker reveals a cache by coming within 1″. Anyone who Gets Moving beside a revealed one can take it along, and an Attacker escapes with it through a corner.
        A real cache is worth 5 points to whoever has carried it off or still holds it in the zone. The Defender also gets 2 for every token left hidden. A fallen Champion gives 1, and the foe’s Retreat 2. Each cache also pays XP and loot.
      de: |-
        Der Verteidiger verbirgt zwei echte Verstecke unter sechs; die Hälfte seiner Crew kommt erst in Runde 2 von 3. Ein Angreifer deckt ein Versteck auf, wenn er auf 1″ herankommt. Wer neben einem aufgedeckten vorrückt, kann es mitnehmen, und Angreifer entkommen damit durch eine Ecke.
        Ein echtes Versteck bringt dem 5 Punkte, der es fortgeschafft hat oder noch in der Zone hält. Der Verteidiger erhält zudem 2 je verdecktem Marker. Ein gefallener Champion bringt 1, der Rückzug des Gegners 2. Für jedes Versteck gibt es auch EP und Beute.
    ours:
      en: |-
        The corners are 6″ squares, the Defender’s zone is 20″ by 8″, and the loot table is ours. No cache starts in a corner, and chance may pick the real ones. The reserve is the smaller half.
        Being pushed past a cache does not reveal it. You can carry one under Orders, and touching any corner is enough to escape.
      de: |-
        Die Ecken sind Quadrate von 6″, die Zone des Verteidigers misst 20″ mal 8″, und die Beutetabelle ist von uns. Kein Versteck beginnt in einer Ecke, und die echten darf der Zufall wählen. In Reserve wartet die kleinere Hälfte.
        Wer an einem Versteck vorbeigestoßen wird, deckt es nicht auf. Tragen geht auch mit Marschbefehl, und zum Entkommen genügt es, irgendeine Ecke zu berühren.

  - id: FF-OBJ-3
    title: { en: Retrieval Run, de: Datenraub }
    publisher:
      en: |-
        The Attacker wants to crack three terminals, for 2 points each. Within 1″ of one, Hack with 3I: three Hits do it. Fewer leave a marker, worth a die next time, and none wipes the markers. Beasts cannot Hack.
        Beside a terminal nobody can shoot, shots at you are Unlucky, and no Area may cover it. The Defender scores 5 by forcing a Retreat, or else 3 by felling all attacking Champions. Each terminal pays XP and loot to whoever has it at the end.
      de: |-
        Der Angreifer will drei Terminals knacken, für je 2 Punkte. Hacke aus bis zu 1″ mit 3I: Drei Treffer genügen. Weniger hinterlassen einen Marker, der beim nächsten Mal einen Würfel bringt, und gar keiner löscht die Marker. Tiere hacken nicht.
        Neben einem Terminal kann niemand schießen, Schüsse auf dich sind glücklos, und keine Fläche darf es erfassen. Der Verteidiger erhält 5 Punkte für einen Rückzug des Gegners, sonst 3, wenn alle angreifenden Champions weg sind. Jedes Terminal bringt dem EP und Beute, der es am Ende hat.
    ours:
      en: The Attacker’s zone is 4″ deep, and the Defender’s 6″.
      de: Die Zone des Angreifers ist 4″ tief, die des Verteidigers 6″.

  - id: FF-OBJ-4
    title: { en: Land Grab, de: Landnahme }
    publisher:
      en: |-
        The Defender camps around four Objectives, and is caught napping: its models start with 1 Fatigue, except Champions that Pass 2P (3P on Home Turf) and the Grunts in their Control Areas.
        At the end, every model that stands 3″ or less from an Objective scores its Health. A deserted one gives the Attacker a point. If the Attacker wins, it gains Control and the Defender loses some.
      de: |-
        Der Verteidiger lagert um vier Zielmarker und wird überrascht: Seine Modelle beginnen mit 1 Ermüdung, außer Champions, die eine Probe 2P (im eigenen Revier 3P) bestehen, und den Handlangern in deren Kontrollbereich.
        Am Ende zählt jede Crew die Gesundheit ihrer Modelle im Umkreis von 3″ um die Zielmarker. Ein verlassener bringt dem Angreifer einen Punkt. Siegt er, gewinnt er Kontrolle, und der Verteidiger büßt Kontrolle ein.
    ours:
      en: The Attacker comes from within 12″ of a corner, and the far half is the Defender’s. Without a Champion, all Attackers start in their zone. Injuries do not reduce the Health that scores. Roll Up may Engage.
      de: Der Angreifer kommt aus bis zu 12″ um eine Ecke, die ferne Hälfte gehört dem Verteidiger. Ohne Champion beginnen alle Angreifer in ihrer Zone. Verletzungen mindern die gezählte Gesundheit nicht. „Aufrollen“ darf binden.

  - id: FF-OBJ-5
    title: { en: Rumble, de: Kräftemessen }
    publisher:
      en: |-
        Teams of up to 120 Rating meet around a bare ring with four Search Tokens, where Rummaging keeps the best two of three dice. All others are Spectators, who can neither act nor be attacked.
        Fell 60 Rating of Enemies, and you have Proven Your Mettle, for 5 points and a free Recruit. Then everyone joins in, and a Spectator that Passes 2I can still act this Round. Each fallen Enemy is a point, and a Retreat gives a die of them.
      de: |-
        Teams bis 120 Wertung treffen sich an einem kahlen Ring mit vier Suchmarkern; beim Stöbern zählen die besten zwei von drei Würfeln. Alle anderen sind Zuschauer, die weder handeln noch angegriffen werden können.
        Schalte Feinde mit zusammen 60 Wertung aus, und du hast dich bewährt: 5 Punkte und eine kostenlose Anwerbung. Dann mischen alle mit, und ein Zuschauer, der eine Probe 2I besteht, kann noch in dieser Runde handeln. Jeder gefallene Feind ist ein Punkt, ein Rückzug bringt so viele Punkte, wie ein Würfel zeigt.
    ours:
      en: Just one crew can Prove Its Mettle. If nobody fits into 120, your cheapest model goes in alone. Confusion has nothing to do with Spectators.
      de: Bewähren kann sich nur eine Crew. Passt niemand in 120, tritt dein billigstes Modell allein an. Mit Verwirrung haben Zuschauer nichts zu tun.

  - id: FF-OBJ-6
    title: { en: Ambush, de: Hinterhalt }
    publisher:
      en: |-
        A Champion and up to five Grunts of the Defender walk into a trap. A die for each other model says whether it is with them, late or missing. Latecomers arrive in Round 2 on a 6 or more, and otherwise in Round 3.
        For 2 Scouting Points an Attacker can lurk anywhere over 8″ from them. Three Defenders may test 2I to get a shot off first. After five Rounds, the Defender needs more models left to win.
      de: |-
        Ein Champion und bis zu fünf Handlanger des Verteidigers laufen in eine Falle. Für jedes weitere Modell sagt ein Würfel, ob es dabei ist, später kommt oder fehlt. Nachzügler erscheinen ab einer 6 in Runde 2, sonst in Runde 3.
        Für 2 Kundschaftspunkte lauert ein Angreifer irgendwo mehr als 8″ von ihnen entfernt. Drei Verteidiger dürfen eine Probe 2I ablegen, um zuerst zu schießen. Nach fünf Runden braucht der Verteidiger zum Sieg mehr übrige Modelle.
    ours:
      en: The Attacker’s zone is 6″ deep, and the Defender’s 18″. Reserves count among the models left, and arrive with their whole base within 3″ of the edge.
      de: Die Zone des Angreifers ist 6″ tief, die des Verteidigers 18″. Reserven zählen zu den übrigen Modellen und erscheinen mit der ganzen Base innerhalb von 3″ zum Rand.

  - id: FF-OBJ-8
    title: { en: The Objectives of Reach mode, de: Die Aufträge des Einfluss-Modus }
    players:
      en: The Core Rulebook has Objectives of its own, such as Hunting Party. Only their names have come down to us.
      de: Das Grundregelwerk hat eigene Aufträge, etwa die Jagdgesellschaft. Wir kennen nur ihre Namen.

  - id: FF-OBJ-9
    title: { en: Our stand-ins for them, de: Unser Ersatz dafür }
    ours:
      en: |-
        Each is played as one of the six scenarios, with Reach in place of Control. The winner gets 2 XP and the Objective’s reward, on top of the scenario’s, and for Quests has gained the most XP. A Defender on its Home Turf wins the XP alone.
        In those played as a Skirmish, the Underdog attacks. A Scavenge always has Rummaging. A Rescue needs an Absent attacker, and once it is won, no Captive can be touched until one is chosen. After an Assault, the Attacker says which Facility falls.
      de: |-
        Jeder wird als einer der sechs bekannten Aufträge gespielt, mit Einfluss statt Kontrolle. Der Sieger erhält zusätzlich zu dessen Lohn 2 EP und die Prämie des Auftrags und hat für Quests die meisten EP geholt. Ein Verteidiger im eigenen Revier gewinnt nur die EP.
        Wo ein Scharmützel gespielt wird, greift die schwächere Crew an. Beim Plündern wird immer gestöbert. Eine Befreiung braucht einen abwesenden Angreifer; ist sie gewonnen, sind die Gefangenen sicher, bis einer gewählt ist. Nach einem Sturmangriff bestimmt der Angreifer, welche Einrichtung fällt.

  - id: FF-OBJ-7
    title: { en: The parks’ own rules, de: Die Regeln der Parks }
    publisher:
      en: If you both agree, a park gives each crew two more Ploys. It also has a Rare Chem, which each can Rummage once, on a sum of 15 or more.
      de: Wenn ihr beide wollt, gibt ein Park jeder Crew zwei weitere Listen. Außerdem hat er ein seltenes Chem, das jede einmal ab einer Summe von 15 erstöbern kann.
    ours:
      en: Whoever the Feral Ghouls take is Out. Nukatrons leave one another alone.
      de: Wen die wilden Ghule holen, der ist kampfunfähig. Nukatrons lassen einander in Ruhe.

# The six scenarios (FF-OBJ-1 to 6), then our stand-ins for the Objectives of Reach mode (FF-OBJ-9).

game: factions
objectives:
  - id: skirmish
    name: { en: Skirmish, de: Scharmützel }
    text:
      en: Two crews meet from opposite corners and fight for 4 Rounds.
      de: Zwei Crews treffen aus gegenüberliegenden Ecken aufeinander und kämpfen 4 Runden.
    prize:
      en: The winner gains 1 Control or two dice of Caps.
      de: Der Sieg bringt 1 Kontrolle oder zwei Würfel Kronkorken.
    mode: control
    scenario: skirmish
    goals:
      attacker:
        en: "2 points for each Enemy Incapacitated, 3 for a Champion, and 1 for each that fled."
        de: "2 Punkte je kampfunfähigem Feind, 3 für einen Champion und 1 je geflohenem Feind."
      defender:
        en: "2 points for each Enemy Incapacitated, 3 for a Champion, and 1 for each that fled."
        de: "2 Punkte je kampfunfähigem Feind, 3 für einen Champion und 1 je geflohenem Feind."
  - id: stockpile-raid
    name: { en: Stockpile Raid, de: Sturm aufs Lager }
    text:
      en: Two of six hidden caches are real. The Attacker has 3 Rounds to find them and carry them off.
      de: Zwei von sechs Verstecken sind echt. Der Angreifer hat 3 Runden, um sie zu finden und fortzuschaffen.
    mode: control
    scenario: stockpile-raid
    goals:
      attacker:
        en: "5 points for each real cache carried into a corner, 1 for each Enemy Champion Incapacitated, and 2 if the Defender Retreats."
        de: "5 Punkte je echtem Versteck, das in eine Ecke getragen wird, 1 je kampfunfähigem feindlichem Champion und 2 beim Rückzug des Verteidigers."
      defender:
        en: "5 points for each real cache in your zone, 2 for each token still hidden, 1 for each Enemy Champion Incapacitated, and 2 if the Attacker Retreats."
        de: "5 Punkte je echtem Versteck in deiner Zone, 2 je noch verdecktem Marker, 1 je kampfunfähigem feindlichem Champion und 2 beim Rückzug des Angreifers."
  - id: retrieval-run
    name: { en: Retrieval Run, de: Datenraub }
    text:
      en: The Attacker has 4 Rounds to hack three terminals that the Defender guards.
      de: Der Angreifer hat 4 Runden, um drei Terminals zu hacken, die der Verteidiger bewacht.
    mode: control
    scenario: retrieval-run
    goals:
      attacker:
        en: "2 points for each terminal hacked."
        de: "2 Punkte je gehacktem Terminal."
      defender:
        en: "Guard the terminals. 5 points if the Attacker Retreats, or else 3 if no attacking Champion is left."
        de: "Schütze die Terminals. 5 Punkte beim Rückzug des Angreifers, sonst 3, wenn kein angreifender Champion übrig ist."
  - id: land-grab
    name: { en: Land Grab, de: Landnahme }
    text:
      en: The Attacker surprises a camp, and both crews fight for four Objectives over 4 Rounds.
      de: Der Angreifer überrascht ein Lager, und beide Crews kämpfen 4 Runden um vier Zielmarker.
    mode: control
    scenario: land-grab
    goals:
      attacker:
        en: Score the Health of your models within 3″ of an Objective, and 1 for each Objective with nobody that near.
        de: Es zählt die Gesundheit deiner Modelle im Umkreis von 3″ um einen Zielmarker, dazu 1 je Zielmarker, bei dem niemand steht.
      defender:
        en: Score the Health of your models within 3″ of an Objective.
        de: Es zählt die Gesundheit deiner Modelle im Umkreis von 3″ um einen Zielmarker.
  - id: rumble
    name: { en: Rumble, de: Kräftemessen }
    text:
      en: Two teams of up to 120 Rating fight while the rest watch, until one crew has Proven Its Mettle.
      de: Zwei Teams mit bis zu 120 Wertung kämpfen, der Rest schaut zu, bis sich eine Crew bewährt hat.
    mode: control
    scenario: rumble
    goals:
      attacker:
        en: "5 points for being first to Incapacitate 60 Rating, 1 for each Enemy Incapacitated, and a die if the other crew Retreats."
        de: "5 Punkte, wenn du zuerst 60 Wertung kampfunfähig machst, 1 je kampfunfähigem Feind und beim Rückzug der anderen Crew so viele, wie ein Würfel zeigt."
      defender:
        en: "5 points for being first to Incapacitate 60 Rating, 1 for each Enemy Incapacitated, and a die if the other crew Retreats."
        de: "5 Punkte, wenn du zuerst 60 Wertung kampfunfähig machst, 1 je kampfunfähigem Feind und beim Rückzug der anderen Crew so viele, wie ein Würfel zeigt."
  - id: ambush
    name: { en: Ambush, de: Hinterhalt }
    text:
      en: Part of the Defender’s crew is caught in the open, and must last 5 Rounds while help arrives.
      de: Ein Teil der verteidigenden Crew wird überrascht und muss 5 Runden durchhalten, während Hilfe anrückt.
    mode: control
    scenario: ambush
    goals:
      attacker:
        en: End with at least as many models on the board as the Defender.
        de: Du brauchst am Ende mindestens so viele Modelle auf dem Feld wie der Verteidiger.
      defender:
        en: End with more models on the board than the Attacker.
        de: Du brauchst am Ende mehr Modelle auf dem Feld als der Angreifer.
  - id: hunting-party
    name: { en: Hunting Party, de: Jagdgesellschaft }
    text:
      en: Our stand-in for the printed Objective, played as Skirmish.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Scharmützel.
    prize:
      en: The winner gains 2 XP and 1 Reach.
      de: Der Sieg bringt 2 EP und 1 Einfluss.
    mode: reach
    scenario: skirmish
    goals:
      attacker:
        en: "2 points for each Enemy Incapacitated, 3 for a Champion, and 1 for each that fled."
        de: "2 Punkte je kampfunfähigem Feind, 3 für einen Champion und 1 je geflohenem Feind."
      defender:
        en: "2 points for each Enemy Incapacitated, 3 for a Champion, and 1 for each that fled."
        de: "2 Punkte je kampfunfähigem Feind, 3 für einen Champion und 1 je geflohenem Feind."
    reward: { reach: 1 }
  - id: annihilation
    name: { en: Annihilation, de: Vernichtung }
    text:
      en: Our stand-in for the printed Objective, played as Skirmish.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Scharmützel.
    prize:
      en: The winner gains 2 XP and 1 Reach.
      de: Der Sieg bringt 2 EP und 1 Einfluss.
    mode: reach
    scenario: skirmish
    goals:
      attacker:
        en: "2 points for each Enemy Incapacitated, 3 for a Champion, and 1 for each that fled."
        de: "2 Punkte je kampfunfähigem Feind, 3 für einen Champion und 1 je geflohenem Feind."
      defender:
        en: "2 points for each Enemy Incapacitated, 3 for a Champion, and 1 for each that fled."
        de: "2 Punkte je kampfunfähigem Feind, 3 für einen Champion und 1 je geflohenem Feind."
    reward: { reach: 1 }
  - id: scavenge-caps
    name: { en: Scavenge Caps, de: Kronkorken plündern }
    text:
      en: Our stand-in for the printed Objective, played as Skirmish in which only Rummaging scores.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Scharmützel, bei dem nur Stöbern zählt.
    prize:
      en: The winner gains 2 XP and 20 Caps.
      de: Der Sieg bringt 2 EP und 20 Kronkorken.
    mode: reach
    scenario: skirmish
    goals:
      attacker:
        en: "3 points for each Rummage."
        de: "3 Punkte für jedes Stöbern."
      defender:
        en: "3 points for each Rummage."
        de: "3 Punkte für jedes Stöbern."
    perRummage: 3
    reward: { caps: 20 }
  - id: scavenge-parts
    name: { en: Scavenge Parts, de: Teile plündern }
    text:
      en: Our stand-in for the printed Objective, played as Skirmish in which only Rummaging scores.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Scharmützel, bei dem nur Stöbern zählt.
    prize:
      en: The winner gains 2 XP and 5 Parts.
      de: Der Sieg bringt 2 EP und 5 Teile.
    mode: reach
    scenario: skirmish
    goals:
      attacker:
        en: "3 points for each Rummage."
        de: "3 Punkte für jedes Stöbern."
      defender:
        en: "3 points for each Rummage."
        de: "3 Punkte für jedes Stöbern."
    perRummage: 3
    reward: { parts: 5 }
  - id: scavenge-chems
    name: { en: Scavenge Chems, de: Chems plündern }
    text:
      en: Our stand-in for the printed Objective, played as Skirmish in which only Rummaging scores.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Scharmützel, bei dem nur Stöbern zählt.
    prize:
      en: The winner gains 2 XP and 2 random Rare Chems.
      de: Der Sieg bringt 2 EP und 2 zufällige seltene Chems.
    mode: reach
    scenario: skirmish
    goals:
      attacker:
        en: "3 points for each Rummage."
        de: "3 Punkte für jedes Stöbern."
      defender:
        en: "3 points for each Rummage."
        de: "3 Punkte für jedes Stöbern."
    perRummage: 3
    reward: { rareRolls: 2 }
  - id: duel
    name: { en: Duel, de: Duell }
    text:
      en: Our stand-in for the printed Objective, played as Rumble.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Kräftemessen.
    prize:
      en: The winner gains 2 XP and 1 Reach.
      de: Der Sieg bringt 2 EP und 1 Einfluss.
    mode: reach
    scenario: rumble
    goals:
      attacker:
        en: "5 points for being first to Incapacitate 60 Rating, 1 for each Enemy Incapacitated, and a die if the other crew Retreats."
        de: "5 Punkte, wenn du zuerst 60 Wertung kampfunfähig machst, 1 je kampfunfähigem Feind und beim Rückzug der anderen Crew so viele, wie ein Würfel zeigt."
      defender:
        en: "5 points for being first to Incapacitate 60 Rating, 1 for each Enemy Incapacitated, and a die if the other crew Retreats."
        de: "5 Punkte, wenn du zuerst 60 Wertung kampfunfähig machst, 1 je kampfunfähigem Feind und beim Rückzug der anderen Crew so viele, wie ein Würfel zeigt."
    reward: { reach: 1 }
  - id: reach-ambush
    name: { en: Ambush, de: Hinterhalt }
    text:
      en: Our stand-in for the printed Objective, played as Ambush.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Hinterhalt.
    prize:
      en: The winner gains 2 XP and 1 Reach.
      de: Der Sieg bringt 2 EP und 1 Einfluss.
    mode: reach
    scenario: ambush
    goals:
      attacker:
        en: End with at least as many models on the board as the Defender.
        de: Du brauchst am Ende mindestens so viele Modelle auf dem Feld wie der Verteidiger.
      defender:
        en: End with more models on the board than the Attacker.
        de: Du brauchst am Ende mehr Modelle auf dem Feld als der Angreifer.
    reward: { reach: 1 }
  - id: exert-power
    name: { en: Exert Power, de: Macht zeigen }
    text:
      en: Our stand-in for the printed Objective, played as Land Grab.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Landnahme.
    prize:
      en: The winner gains 2 XP and 1 Reach.
      de: Der Sieg bringt 2 EP und 1 Einfluss.
    mode: reach
    scenario: land-grab
    goals:
      attacker:
        en: Score the Health of your models within 3″ of an Objective, and 1 for each Objective with nobody that near.
        de: Es zählt die Gesundheit deiner Modelle im Umkreis von 3″ um einen Zielmarker, dazu 1 je Zielmarker, bei dem niemand steht.
      defender:
        en: Score the Health of your models within 3″ of an Objective.
        de: Es zählt die Gesundheit deiner Modelle im Umkreis von 3″ um einen Zielmarker.
    reward: { reach: 1 }
  - id: investigate
    name: { en: Investigate, de: Nachforschen }
    text:
      en: Our stand-in for the printed Objective, played as Retrieval Run.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Datenraub.
    prize:
      en: The winner gains 2 XP and 3 Scouting Points.
      de: Der Sieg bringt 2 EP und 3 Kundschaftspunkte.
    mode: reach
    scenario: retrieval-run
    goals:
      attacker:
        en: "2 points for each terminal hacked."
        de: "2 Punkte je gehacktem Terminal."
      defender:
        en: "Guard the terminals. 5 points if the Attacker Retreats, or else 3 if no attacking Champion is left."
        de: "Schütze die Terminals. 5 Punkte beim Rückzug des Angreifers, sonst 3, wenn kein angreifender Champion übrig ist."
    reward: { scouting: 3 }
  - id: search-for-a-vault-key
    name: { en: Search for a Vault Key, de: Suche nach dem Vault-Schlüssel }
    text:
      en: Our stand-in for the printed Objective, played as Retrieval Run.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Datenraub.
    prize:
      en: The winner gains 2 XP and a key that opens the next Vault without a Test.
      de: Der Sieg bringt 2 EP und einen Schlüssel, der den nächsten Vault ohne Probe öffnet.
    mode: reach
    scenario: retrieval-run
    goals:
      attacker:
        en: "2 points for each terminal hacked."
        de: "2 Punkte je gehacktem Terminal."
      defender:
        en: "Guard the terminals. 5 points if the Attacker Retreats, or else 3 if no attacking Champion is left."
        de: "Schütze die Terminals. 5 Punkte beim Rückzug des Angreifers, sonst 3, wenn kein angreifender Champion übrig ist."
    reward: { vaultKey: 1 }
  - id: secure-a-vault
    name: { en: Secure a Vault, de: Einen Vault sichern }
    text:
      en: Our stand-in for the printed Objective, played as Land Grab.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Landnahme.
    prize:
      en: The winner gains 2 XP and a roll on the Vault Table.
      de: Der Sieg bringt 2 EP und einen Wurf auf der Vault-Tabelle.
    mode: reach
    scenario: land-grab
    goals:
      attacker:
        en: Score the Health of your models within 3″ of an Objective, and 1 for each Objective with nobody that near.
        de: Es zählt die Gesundheit deiner Modelle im Umkreis von 3″ um einen Zielmarker, dazu 1 je Zielmarker, bei dem niemand steht.
      defender:
        en: Score the Health of your models within 3″ of an Objective.
        de: Es zählt die Gesundheit deiner Modelle im Umkreis von 3″ um einen Zielmarker.
    reward: { vaultRoll: 1 }
  - id: pillage
    name: { en: Pillage, de: Brandschatzen }
    text:
      en: Our stand-in for the printed Objective, played as Stockpile Raid. It is fought on the Defender’s Home Turf.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Sturm aufs Lager. Gekämpft wird im Revier des Verteidigers.
    prize:
      en: If the Attacker wins, it takes up to 20 of the Defender’s Caps.
      de: Siegt der Angreifer, nimmt er dem Verteidiger bis zu 20 Kronkorken ab.
    mode: reach
    scenario: stockpile-raid
    goals:
      attacker:
        en: "5 points for each real cache carried into a corner, 1 for each Enemy Champion Incapacitated, and 2 if the Defender Retreats."
        de: "5 Punkte je echtem Versteck, das in eine Ecke getragen wird, 1 je kampfunfähigem feindlichem Champion und 2 beim Rückzug des Verteidigers."
      defender:
        en: "5 points for each real cache in your zone, 2 for each token still hidden, 1 for each Enemy Champion Incapacitated, and 2 if the Attacker Retreats."
        de: "5 Punkte je echtem Versteck in deiner Zone, 2 je noch verdecktem Marker, 1 je kampfunfähigem feindlichem Champion und 2 beim Rückzug des Angreifers."
    turf: true
    reward: { pillage: 20 }
  - id: rescue
    name: { en: Rescue, de: Befreiung }
    text:
      en: Our stand-in for the printed Objective, played as Stockpile Raid. It is fought on the Defender’s Home Turf.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Sturm aufs Lager. Gekämpft wird im Revier des Verteidigers.
    prize:
      en: If the Attacker wins, it frees one Captive.
      de: Siegt der Angreifer, befreit er einen Gefangenen.
    mode: reach
    scenario: stockpile-raid
    goals:
      attacker:
        en: "5 points for each real cache carried into a corner, 1 for each Enemy Champion Incapacitated, and 2 if the Defender Retreats."
        de: "5 Punkte je echtem Versteck, das in eine Ecke getragen wird, 1 je kampfunfähigem feindlichem Champion und 2 beim Rückzug des Verteidigers."
      defender:
        en: "5 points for each real cache in your zone, 2 for each token still hidden, 1 for each Enemy Champion Incapacitated, and 2 if the Attacker Retreats."
        de: "5 Punkte je echtem Versteck in deiner Zone, 2 je noch verdecktem Marker, 1 je kampfunfähigem feindlichem Champion und 2 beim Rückzug des Angreifers."
    turf: true
    reward: { rescue: 1 }
  - id: occupy
    name: { en: Occupy, de: Besetzung }
    text:
      en: Our stand-in for the printed Objective, played as Land Grab. It is fought on the Defender’s Home Turf.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Landnahme. Gekämpft wird im Revier des Verteidigers.
    prize:
      en: If the Attacker wins, it uses one of the Defender’s Facilities in this Story Phase.
      de: Siegt der Angreifer, nutzt er in dieser Story-Phase eine Einrichtung des Verteidigers.
    mode: reach
    scenario: land-grab
    goals:
      attacker:
        en: Score the Health of your models within 3″ of an Objective, and 1 for each Objective with nobody that near.
        de: Es zählt die Gesundheit deiner Modelle im Umkreis von 3″ um einen Zielmarker, dazu 1 je Zielmarker, bei dem niemand steht.
      defender:
        en: Score the Health of your models within 3″ of an Objective.
        de: Es zählt die Gesundheit deiner Modelle im Umkreis von 3″ um einen Zielmarker.
    turf: true
    reward: { occupy: 1 }
  - id: raid
    name: { en: Raid, de: Überfall }
    text:
      en: Our stand-in for the printed Objective, played as Land Grab. It is fought on the Defender’s Home Turf.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Landnahme. Gekämpft wird im Revier des Verteidigers.
    prize:
      en: If the Attacker wins, the Defender becomes Nomadic.
      de: Siegt der Angreifer, wird der Verteidiger nomadisch.
    mode: reach
    scenario: land-grab
    goals:
      attacker:
        en: Score the Health of your models within 3″ of an Objective, and 1 for each Objective with nobody that near.
        de: Es zählt die Gesundheit deiner Modelle im Umkreis von 3″ um einen Zielmarker, dazu 1 je Zielmarker, bei dem niemand steht.
      defender:
        en: Score the Health of your models within 3″ of an Objective.
        de: Es zählt die Gesundheit deiner Modelle im Umkreis von 3″ um einen Zielmarker.
    turf: true
    forfeit: { nomadic: 1 }
  - id: assault
    name: { en: Assault, de: Sturmangriff }
    text:
      en: Our stand-in for the printed Objective, played as Land Grab. It is fought on the Defender’s Home Turf.
      de: Unser Ersatz für den gedruckten Auftrag, gespielt als Landnahme. Gekämpft wird im Revier des Verteidigers.
    prize:
      en: If the Attacker wins, the Defender loses one Facility.
      de: Siegt der Angreifer, verliert der Verteidiger eine Einrichtung.
    mode: reach
    scenario: land-grab
    goals:
      attacker:
        en: Score the Health of your models within 3″ of an Objective, and 1 for each Objective with nobody that near.
        de: Es zählt die Gesundheit deiner Modelle im Umkreis von 3″ um einen Zielmarker, dazu 1 je Zielmarker, bei dem niemand steht.
      defender:
        en: Score the Health of your models within 3″ of an Objective.
        de: Es zählt die Gesundheit deiner Modelle im Umkreis von 3″ um einen Zielmarker.
    turf: true
    forfeit: { facilityLost: 1 }

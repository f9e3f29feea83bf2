title: { en: Home Turf and Captives, de: Revier und Gefangene }
rules:
  - id: FF-TURF-1
    title: { en: Home Turf and Nomads, de: Revier und Nomaden }
    publisher:
      en: In Reach mode a crew either has a Home Turf, with a Hazard and Facilities that others can raid, or is Nomadic.
      de: Im Einfluss-Modus hat eine Crew entweder ein Revier, mit einer Gefahr und Einrichtungen, die andere überfallen können, oder sie ist nomadisch.
    ours:
      en: Everyone begins as a Nomad. Nomads cannot Expand, nor be attacked at home. Losing your turf costs its Facilities, but no Reach.
      de: Alle beginnen als Nomaden. Nomaden können nicht ausbauen und nicht daheim angegriffen werden. Verlierst du dein Revier, kostet das die Einrichtungen, aber keinen Einfluss.

  - id: FF-TURF-2
    title: { en: Facilities, de: Einrichtungen }
    players:
      en: There are ten, and most unlock or improve a Story Action.
      de: Es gibt zehn; die meisten erlauben oder verbessern eine Story-Aktion.
    ours:
      en: Which number rolls which is our choice.
      de: Welche Zahl welche ergibt, haben wir festgelegt.

  - id: FF-TURF-3
    title: { en: Monument and Tunnels, de: Denkmal und Tunnel }
    players:
      en: A Monument earns 1 Reach as each Story Phase ends. With Tunnels you can go Underground when you would lose your turf, but must Surface before that works again.
      de: Ein Denkmal bringt am Ende jeder Story-Phase 1 Einfluss. Mit Tunneln kannst du in den Untergrund gehen, statt dein Revier zu verlieren, musst aber auftauchen, bevor das wieder geht.
    ours:
      en: They make an Assault fruitless, and are never lent. A raider cannot Settle until you have decided.
      de: Sie lassen einen Sturmangriff ins Leere gehen und werden nie verliehen. Wer dich überfällt, kann sich erst niederlassen, wenn du entschieden hast.

  - id: FF-CAP-1
    title: { en: Captives, de: Gefangene }
    players:
      en: A captured model is Absent from its crew. From the next battle on, the captor can spend a Story Action to roll its fate on the Faction’s table. It may go free, be lost for good, or change sides as an Outsider.
      de: Ein gefangenes Modell fehlt seiner Crew. Ab dem nächsten Gefecht kann der Gegner mit einer Story-Aktion sein Schicksal auf der Tabelle seiner Fraktion auswürfeln. Es kann freikommen, für immer verloren sein oder als Außenseiter überlaufen.
    ours:
      en: There are none in Control mode, where a Mancatcher’s victim is just wounded. Guests and crews that have left are not involved either.
      de: Im Kontroll-Modus gibt es keine; das Opfer eines Menschenfängers ist dort einfach verwundet. Auch Gäste und ausgestiegene Crews bleiben außen vor.

  - id: FF-CAP-2
    title: { en: The Brotherhood’s Captives, de: Gefangene der Bruderschaft }
    players:
      en: The Brotherhood holds a trial. On 1 or 2 the Captive walks. On 3 to 5 you gain 3 XP, and it pleads for its life with one die. On 6 or more it is lost, and you gain 2 XP.
      de: Die Bruderschaft hält Gericht. Bei 1 oder 2 kommt der Gefangene frei. Bei 3 bis 5 erhältst du 3 EP, und er fleht mit einem Würfel um sein Leben. Ab 6 ist er verloren, und du erhältst 2 EP.
    ours:
      en: It pleads with Charisma or Intelligence, whichever is higher.
      de: Er nutzt dafür Charisma oder Intelligenz, je nachdem, was höher ist.

  - id: FF-CAP-3
    title: { en: The Super Mutants’ Captives, de: Gefangene der Supermutanten }
    players:
      en: Only a 1 gets away. The meal cures one penalty on each of your models that is there, or on 9 or 10 gives a free Upgrade.
      de: Nur bei einer 1 entkommt jemand. Das Mahl heilt jedem deiner anwesenden Modelle einen Abzug oder bringt bei 9 und 10 eine kostenlose Aufwertung.

  - id: FF-CAP-4
    title: { en: The Survivors’ Captives, de: Gefangene der Überlebenden }
    players:
      en: They try to win the Captive over. On a 1 it goes home, and up to 5 it vanishes with a die of your Caps. On 6 to 9 it joins you if your Leader’s 4C scores enough Hits, which is four on a 6 and one fewer for each pip higher. On a 10 it joins untested.
      de: Sie versuchen, den Gefangenen zu bekehren. Bei einer 1 geht er heim, bis 5 verschwindet er mit einem Würfel deiner Kronkorken. Bei 6 bis 9 läuft er über, wenn dein Anführer mit 4C genug Treffer erzielt, bei einer 6 vier und für jedes Auge mehr einen weniger. Bei einer 10 läuft er ohne Probe über.
    ours:
      en: If that falls short, it remains your Captive. For an Absent Leader, your most charismatic Champion speaks.
      de: Reicht das nicht, bleibt er dein Gefangener. Für einen abwesenden Anführer spricht dein Champion mit dem meisten Charisma.

  - id: FF-CAP-5
    title: { en: The Raiders’ Captives, de: Gefangene der Raider }
    players:
      en: On 1 or 2 the Captive escapes. Otherwise it is sold, for Caps, Parts or XP as the roll rises. But on a 10 it kills one of your models at random and joins you, as your Natural Leader if its victim was that.
      de: Bei 1 oder 2 entwischt der Gefangene. Sonst wird er verkauft, mit steigendem Wurf für Kronkorken, Teile oder EP. Bei einer 10 aber tötet er ein zufälliges deiner Modelle und läuft über; war das Opfer dein geborener Anführer, wird er es.
    ours:
      en: A Beast or Programmed model never becomes your Leader this way. Overseer picks the victim, even if you enter your own dice.
      de: Ein Tier oder programmiertes Modell wird so nie dein Anführer. Das Opfer lost Overseer aus, auch wenn ihr selbst würfelt.

  - id: FF-CAP-6
    title: { en: The Nuka-World gangs’ Captives, de: Gefangene der Nuka-World-Banden }
    players:
      en: A 1 frees the Captive. Up to 5 its end cures your crew, and up to 8 it brings 3 XP. On 9 or 10 it joins you, after giving a random Champion two Serious Injuries that cannot kill.
      de: Eine 1 befreit den Gefangenen. Bis 5 heilt sein Ende deine Crew, bis 8 bringt es 3 EP. Bei 9 oder 10 läuft er über, nachdem er einem zufälligen Champion zwei schwere, nicht tödliche Verletzungen zugefügt hat.

  - id: FF-EXP-5
    title: { en: The later Factions’ Captives, de: Gefangene der späteren Fraktionen }
    players:
      en: A 1 always sets the Captive free. Gunners sell theirs, the Winged One’s followers offer them up, Zetans study them, the Children of Atom convert them, Trappers eat them, and Automatrons work them for Parts. Your campaign’s tables show each roll.
      de: Eine 1 befreit den Gefangenen immer. Gunner verkaufen ihre, die Anhänger des Geflügelten opfern sie, Zetaner studieren sie, die Kinder des Atoms bekehren sie, Trapper essen sie, und Automatrons lassen sie für Teile schuften. Die Tabellen eurer Kampagne zeigen jeden Wurf.
    ours:
      en: The Gunners’ Bounty is paid in Reach as usual, and a buyer gives half the Rating. A sacrifice never grants the same gift twice. Zetans can pass on only what the receiver could have trained. The Trappers’ bonus roll serves one recruit.
      de: Das Kopfgeld der Gunner kostet wie üblich Einfluss, und ein Käufer zahlt die halbe Wertung. Ein Opfer gewährt nie zweimal dieselbe Gabe. Zetaner geben nur weiter, was der Empfänger hätte trainieren können. Der Bonuswurf der Trapper gilt für einen Neuzugang.

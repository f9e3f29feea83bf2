title: { en: Story Actions, de: Story-Aktionen }
rules:
  - id: FF-STORY-7
    title: { en: How many you have, de: Wie viele du hast }
    players:
      en: Two, and they may be the same. Fighting on your Home Turf adds one, and so does each Tier that your opponent had over you. A Retreat costs one.
      de: Zwei, und es darf zweimal dieselbe sein. Ein Gefecht im eigenen Revier bringt eine mehr, ebenso jede Stufe, die dein Gegner dir voraushatte. Ein Rückzug kostet eine.
    ours:
      en: You can look into an action and back out. It is spent when you first do something in it.
      de: Du kannst in eine Aktion hineinschauen und wieder zurückgehen. Verbraucht ist sie erst, wenn du darin etwas tust.

  - id: FF-SA-1
    title: { en: Recruit, de: Anwerben }
    players:
      en: Hire as many models as your Caps and limits allow, each for its Rating. In Reach mode that uses no Story Action while your Reputation is under 200. With a Food Store you may roll for each newcomer. On a 1 it has a Serious Injury that cannot kill, and you may buy it an Upgrade for 5 Caps. Up to 8 you gain a die of Caps, and above that it gets a free Upgrade.
      de: Wirb so viele Modelle an, wie Kronkorken und Limits erlauben, jedes für seine Wertung. Im Einfluss-Modus kostet das unter 200 Ruf keine Story-Aktion. Mit einem Vorratslager darfst du für jeden Neuzugang würfeln. Bei einer 1 erleidet er eine schwere, nicht tödliche Verletzung, und du darfst ihm für 5 Kronkorken eine Aufwertung kaufen. Bis 8 erhältst du einen Würfel Kronkorken, darüber bekommt er eine kostenlose Aufwertung.
    ours:
      en: If you are over a limit, you just cannot go further over. Without a Natural Leader you may hire a new one. A Recruit that uses no action can be repeated, and counts for Goals each time.
      de: Liegst du über einem Limit, darfst du es nur nicht weiter überschreiten. Ohne geborenen Anführer darfst du einen neuen anwerben. Anwerben ohne Story-Aktion geht mehrmals und zählt jedes Mal für Questziele.

  - id: FF-SA-2
    title: { en: Crew Training, de: Training }
    players:
      en: Buy one Upgrade each for models that fought and are not Absent, within your Upgrade Limit. In Control mode a model trains once in a phase. A Champion pays 3, 4, 4, 5, 5, 6 and then 7 XP, and a Grunt 1 less. Two dice offer stats, and you raise one, and with it the Rating. Stats stop at 9 and Luck at 5, and Health rises just once; a die that offers nothing is rolled again. Comfortable Quarters let you Re-roll one die or both, and give 1 XP for doubles.
      de: Kaufe je eine Aufwertung für Modelle, die gekämpft haben und nicht abwesend sind, bis zu deinem Aufwertungslimit. Im Kontroll-Modus trainiert ein Modell einmal je Phase. Ein Champion zahlt 3, 4, 4, 5, 5, 6 und dann 7 EP, ein Handlanger 1 weniger. Zwei Würfel bieten Werte an; du erhöhst einen und damit die Wertung. Werte enden bei 9, Glück bei 5, und Gesundheit steigt nur einmal; ein Würfel, der nichts bietet, wird neu geworfen. Mit bequemen Quartieren darfst du einen oder beide Würfel neu werfen, und ein Pasch bringt 1 EP.
    ours:
      en: A free Upgrade can bring a Perk, and counts against the limit unless it is a Lieutenant’s. For doubles, look at the dice after any Re-roll.
      de: Auch eine kostenlose Aufwertung kann einen Perk bringen und zählt fürs Limit, außer beim Stellvertreter. Für einen Pasch zählen die Würfel nach dem Neuwurf.

  - id: FF-SA-4
    title: { en: Training tables, de: Trainingstabellen }
    ours:
      en: Where we do not know a Faction’s table, 1 to 6 go through the stats from Strength to Agility. On 7 to 9 you choose among those, and on 10 between Luck and Health.
      de: Wo wir die Tabelle einer Fraktion nicht kennen, stehen 1 bis 6 für die Werte von Stärke bis Beweglichkeit. Bei 7 bis 9 wählst du einen davon, bei 10 Glück oder Gesundheit.

  - id: FF-SA-3
    title: { en: Learning Perks, de: Perks lernen }
    players:
      en: Every second Upgrade, up to the eighth, comes with a Perk that the model’s stats qualify it for. Injuries count against that in Control mode only. In Reach mode, a Perk of the stat that just rose earns 1 XP.
      de: Jede zweite Aufwertung bis zur achten bringt einen Perk, für den die Werte des Modells reichen. Verletzungen zählen dabei nur im Kontroll-Modus. Im Einfluss-Modus bringt ein Perk zum eben erhöhten Wert 1 EP.
    ours:
      en: The crew builder cannot know what came first, so it checks Perks against the fully trained, uninjured stat.
      de: Der Crew-Editor weiß nicht, was zuerst kam, und prüft Perks darum am voll trainierten, unverletzten Wert.

  - id: FF-SA-5
    title: { en: Modify Weapons, de: Waffen modifizieren }
    players:
      en: Spend Parts on one modification each for as many weapons as you like. In Control mode the bearer must have fought, a weapon gets one in a phase, and a Grunt’s weapon never gets a second. In Reach mode a second needs a Factory.
      de: Kaufe mit Teilen je eine Modifikation für beliebig viele Waffen. Im Kontroll-Modus muss der Träger gekämpft haben, jede Waffe bekommt nur eine je Phase, und die Waffe eines Handlangers bekommt nie eine zweite. Im Einfluss-Modus braucht eine zweite eine Fabrik.
    ours:
      en: A Captive’s weapons are out of reach. A resting model’s can be worked on in Reach mode.
      de: An die Waffen von Gefangenen kommst du nicht heran. Die Waffen ruhender Modelle lassen sich im Einfluss-Modus bearbeiten.

  - id: FF-SA-6
    title: { en: Recuperate, de: Genesen }
    players:
      en: Every model with a Serious Injury tries 2E to get a lowered stat back. In Control mode, fresh injuries must wait. An Infirmary adds a die, and cures once for every Hit.
      de: Jedes schwer verletzte Modell versucht mit 2E, einen gesenkten Wert zurückzubekommen. Im Kontroll-Modus müssen frische Verletzungen warten. Ein Lazarett gibt einen Würfel dazu und heilt je Treffer einmal.
    ours:
      en: That includes resting models, but not Captives.
      de: Das gilt auch für ruhende Modelle, nicht aber für Gefangene.

  - id: FF-SA-7
    title: { en: Scout, de: Kundschaften }
    players:
      en: Send a model out on 2P, with four more dice from a Lookout. Each Hit is a Scouting Point, or two in Reach mode. With no Hit it gets lost, and misses the next battle.
      de: Schick ein Modell mit 2P los, mit einem Ausguck vier Würfel mehr. Jeder Treffer ist ein Kundschaftspunkt, im Einfluss-Modus zwei. Ohne Treffer verläuft es sich und fehlt im nächsten Gefecht.
    ours:
      en: In Control mode you cannot split the points between Locations.
      de: Im Kontroll-Modus lassen sich die Punkte nicht auf Schauplätze verteilen.

  - id: FF-SA-8
    title: { en: Barter, de: Feilschen }
    players:
      en: In Control mode, roll a die for each Control in a park, and take the highest in Caps, as often as it shows. In Reach mode a model tests 3C plus your Reach in dice, and earns 3 Caps a Hit, or 4 with a Trader Outpost. If you have 6 Reach or more, it costs you one.
      de: Im Kontroll-Modus wirfst du je Kontrolle in einem Park einen Würfel und nimmst den höchsten in Kronkorken, so oft er fällt. Im Einfluss-Modus legt ein Modell eine Probe 3C mit einem Bonuswürfel je Einfluss ab und verdient 3 Kronkorken je Treffer, mit Handelsposten 4. Ab 6 Einfluss kostet dich das einen.
    ours:
      en: Overseer takes the park where you are strongest.
      de: Overseer nimmt den Park, in dem du am stärksten bist.

  - id: FF-SA-9
    title: { en: Expand, de: Ausbauen }
    players:
      en: For 2 Reach, a die picks a Facility that you lack, if you have room. Each Scouting Point that you spend gives you another die to choose from.
      de: Für 2 Einfluss bestimmt ein Würfel eine Einrichtung, die dir fehlt, sofern du Platz hast. Jeder ausgegebene Kundschaftspunkt gibt einen Würfel mehr zur Auswahl.
    ours:
      en: One that you own is rolled again by itself. You can add nine dice at most.
      de: Eine vorhandene wird von selbst neu gewürfelt. Mehr als neun Würfel kannst du nicht zukaufen.

  - id: FF-SA-10
    title: { en: Craft Chems, de: Chems herstellen }
    players:
      en: In a Chem Lab, a model tests 4I. Luck Hits brew random Rare doses, and other Hits Common ones of your choice.
      de: Im Chem-Labor legt ein Modell eine Probe 4I ab. Glückstreffer ergeben zufällige seltene Dosen, andere Treffer gewöhnliche deiner Wahl.

  - id: FF-SA-11
    title: { en: Open Vault, de: Vault öffnen }
    players:
      en: Pass 2I to get into an Unopened Vault. You roll for what is inside, and the Facility is gone.
      de: Besteh eine Probe 2I, um in einen verschlossenen Vault zu kommen. Du würfelst seinen Inhalt aus, und die Einrichtung ist fort.
    ours:
      en: Our table holds Caps, Parts, Rare Chems or XP. A Vault Key, won in a battle, is used up in place of the Test. A borrowed Vault is opened ahead of your own, and whoever gets in first has it all.
      de: Unsere Tabelle enthält Kronkorken, Teile, seltene Chems oder EP. Ein im Gefecht gewonnener Vault-Schlüssel ersetzt die Probe und ist dann verbraucht. Ein geliehener Vault wird vor dem eigenen geöffnet, und wer zuerst hineinkommt, bekommt alles.

  - id: FF-SA-12
    title: { en: Migrate, de: Weiterziehen }
    players:
      en: "Sell up: your Home Turf is gone, and you get five dice of Caps."
      de: "Du verkaufst alles: Dein Revier ist weg, und du erhältst fünf Würfel Kronkorken."

  - id: FF-SA-13
    title: { en: Settle, de: Sich niederlassen }
    players:
      en: A Nomadic crew can stay where it has just fought, Hazard and all. In the Wasteland it must not have Retreated, and rolls a first Facility, with another die for each Scouting Point that it spends. If its Raid drove a crew out, it takes over that crew’s Facilities.
      de: Eine nomadische Crew kann bleiben, wo sie gerade gekämpft hat, samt der Gefahr. Im Ödland darf sie sich nicht zurückgezogen haben und würfelt eine erste Einrichtung aus, mit einem Würfel mehr je ausgegebenem Kundschaftspunkt. Hat ihr Überfall eine Crew vertrieben, übernimmt sie deren Einrichtungen.
    ours:
      en: Only one crew can take a site. If it had no Hazard, one is rolled. You keep no more Facilities than your limit.
      de: Einen Ort kann nur eine Crew nehmen. Hatte er keine Gefahr, wird eine ausgewürfelt. Du behältst nur so viele Einrichtungen, wie dein Limit erlaubt.

  - id: FF-SA-14
    title: { en: Surface, de: Auftauchen }
    players:
      en: Coming up from Underground costs 2 Reach.
      de: Den Untergrund zu verlassen kostet 2 Einfluss.

  - id: FF-SA-15
    title: { en: Negotiate Release, de: Freilassung aushandeln }
    players:
      en: Bid for a captured model with Parts, Caps or Rare Chems, or lend a Facility. If the captor accepts, it comes home, though on a 1 it dies, and on a 1 or a 10 you pay nothing. If the captor refuses, you gain 2 XP, and the Captive’s fate is rolled now.
      de: Biete Kronkorken, Teile, seltene Chems oder die Nutzung einer Einrichtung für ein gefangenes Modell. Nimmt der Gegner an, kehrt es heim; bei einer 1 stirbt es allerdings, und bei 1 oder 10 zahlst du nichts. Lehnt er ab, erhältst du 2 EP, und das Schicksal des Gefangenen wird sofort ausgewürfelt.
    ours:
      en: That goes even for one just taken. Tunnels cannot be lent. A lent Facility still works for you, and comes back when the captor next finishes a Story Phase.
      de: Das gilt selbst für eben erst Gefangene. Tunnel lassen sich nicht verleihen. Eine verliehene Einrichtung nützt dir weiter und kommt zurück, wenn der Gegner seine nächste Story-Phase beendet.

  - id: FF-SA-16
    title: { en: Set Bounty, de: Kopfgeld aussetzen }
    players:
      en: Each Reach that you spend puts 5 Caps on a rival’s head. If a third crew fells that model, it takes the worse of two Aftermath dice, and its death pays the Bounty. A crew that holds it Captive can cash in instead of rolling its fate, and the model is lost.
      de: Jeder ausgegebene Einfluss setzt 5 Kronkorken auf ein gegnerisches Modell aus. Schaltet eine dritte Crew es aus, gilt beim Nachspiel der schlechtere von zwei Würfeln, und sein Tod bringt ihr das Kopfgeld. Wer es gefangen hält, kann kassieren, statt sein Schicksal auszuwürfeln; das Modell ist dann verloren.
    ours:
      en: You cannot claim your own, or spend over 20 Reach in one go. Dead is worst, then Broken, then Captured, then a Serious Injury.
      de: Dein eigenes kannst du nicht kassieren, und mehr als 20 Einfluss auf einmal gehen nicht. Am schlimmsten ist der Tod, dann zwei schwere Verletzungen, dann Gefangenschaft, dann eine schwere Verletzung.

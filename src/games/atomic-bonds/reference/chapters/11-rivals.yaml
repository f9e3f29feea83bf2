title: { en: "Rivals, and New California", de: Gegeneinander und Neukalifornien }
rules:
  - id: AB-WIN-2
    title: { en: Winning as a rival, de: Gegeneinander gewinnen }
    players:
      en: "The first to have enough influence wins on the spot: 11 alone, 10 with two survivors, 9 with three and 8 with four. Those who get there together share the win."
      de: "Wer zuerst genug Einfluss hat, gewinnt sofort: 11 allein, 10 zu zweit, 9 zu dritt und 8 zu viert. Schaffen es mehrere zugleich, teilen sie den Sieg."

  - id: AB-WIN-1
    title: { en: Agendas, de: Agenden }
    players:
      en: Each is worth 1 influence, and more while its condition is met. You can keep four. The others see how many you have, but not which.
      de: Jede bringt 1 Einfluss und mehr, solange ihre Bedingung erfüllt ist. Du darfst vier behalten. Die anderen sehen, wie viele du hast, aber nicht welche.
    ours:
      en: Draw first, then discard; a fifth never counts, not even for a moment. Two copies both score.
      de: Erst ziehst du, dann wirfst du ab; eine fünfte zählt nie, auch nicht kurz. Zwei gleiche punkten beide.

  - id: AB-WIN-3
    title: { en: What agendas reward, de: Was Agenden belohnen }
    ours:
      en: A faction’s agenda adds 1 for every space by which that faction is ahead. The others add 1 or 2 for caps, letters, valuable equipment or a well-explored map.
      de: Die Agenda einer Fraktion bringt 1 für jedes Feld, das diese vorn liegt. Die anderen bringen 1 oder 2 für Kronkorken, Buchstaben, wertvolle Ausrüstung oder einen weit erkundeten Spielplan.

  - id: AB-FAC-1
    title: { en: The power track, de: Die Machtleiste }
    players:
      en: Its seven spaces show how close each faction is to taking over.
      de: Ihre sieben Felder zeigen, wie nah jede Fraktion der Herrschaft ist.
    ours:
      en: We count them from 0 to 6.
      de: Wir zählen sie von 0 bis 6.

  - id: AB-FAC-3
    title: { en: A faction takes over, de: Eine Fraktion setzt sich durch }
    players:
      en: The game stops when a faction gets to the end of the track, and steps past the end still add to its lead. If nobody has enough influence at that point, everybody loses.
      de: Die Partie endet, wenn eine Fraktion am Ende der Leiste ankommt; Schritte darüber hinaus vergrößern noch ihren Vorsprung. Hat dann niemand genug Einfluss, verlieren alle.

  - id: AB-FAC-4
    title: { en: Loyalty, de: Loyalität }
    players:
      en: "Show a faction’s agenda as your turn opens, and you are at peace with its tokens: they leave you alone, and you them. It remains one of your agendas, and you can hide it on a later turn."
      de: "Zeig zu Beginn deines Zugs die Agenda einer Fraktion, und du hast Frieden mit ihren Markern: Sie lassen dich in Ruhe und du sie. Die Karte bleibt eine deiner Agenden, und in einem späteren Zug darfst du sie wieder verdecken."
    ours:
      en: If you give that card away or discard it, the peace ends at once.
      de: Gibst du die Karte weg oder wirfst sie ab, endet der Frieden sofort.

  - id: AB-ACT-1
    title: { en: Agendas activate enemies, de: Agenden aktivieren Gegner }
    players:
      en: Without Atomic Bonds, a round ends by turning up an agenda from the deck. The enemy types and factions on it act in the order shown.
      de: Ohne Atomic Bonds wird am Rundenende eine Agenda vom Stapel aufgedeckt. Die Gegnerarten und Fraktionen darauf handeln der Reihe nach.

  - id: AB-ACT-5
    title: { en: The agendas run out, de: Die Agenden gehen aus }
    players:
      en: Then the deck is shuffled anew, both factions gain a space, and the role of first player moves back one seat.
      de: Dann wird der Stapel neu gemischt, beide Fraktionen gewinnen ein Feld, und die Runde beginnt künftig, wer einen Platz davor sitzt.
    ours:
      en: This happens at once, even for an agenda drawn as a reward, and before any enemy acts. The card that emptied the deck misses that shuffle. An agenda discarded from a hand is shown to all.
      de: Das geschieht sofort, auch bei einer Agenda als Belohnung und noch bevor Gegner handeln. Die Karte, die den Stapel geleert hat, wird dabei nicht eingemischt. Eine aus der Hand abgeworfene Agenda sehen alle.

  - id: AB-SOLO-1
    title: { en: Factions in a solo game, de: Fraktionen im Solospiel }
    players:
      en: When you play alone, an empty agenda deck helps just the faction that is behind. If they are even, it helps both.
      de: Spielst du allein, hilft ein leerer Agendastapel nur der Fraktion, die hinten liegt. Bei Gleichstand hilft er beiden.

  - id: AB-SOLO-2
    title: { en: Cards that need company, de: "Karten, die Gesellschaft brauchen" }
    players:
      en: Alone, any settlement counts as being with another survivor. A test that someone else would roll comes to 3 pips.
      de: Spielst du allein, giltst du in jeder Siedlung als in Gesellschaft einer anderen Figur. Eine Probe, die jemand anderes ablegen müsste, ergibt 3 Augen.
    ours:
      en: This also goes for a team of one, and for the last survivor left in a game. In company, the next survivor in seating order rolls such a test.
      de: Das gilt auch für ein Team aus einer Figur und für die letzte, die noch im Spiel ist. Seid ihr mehrere, legt die nächste Figur in der Sitzordnung diese Probe ab.

  - id: AB-SCEN-4
    title: { en: The New California scenario, de: Das Szenario Neukalifornien }
    players:
      en: It is a team game without Atomic Bonds, settled on the power track. Nobody holds agendas; they only activate enemies.
      de: Es ist ein Teamspiel ohne Atomic Bonds und wird auf der Machtleiste entschieden. Niemand hält Agenden; sie aktivieren nur Gegner.
    ours:
      en: You win if Arroyo gets to space 6 before the Enclave. A death or an empty deck moves the Enclave on, earning an agenda sets it back, and its icon sets off its sheet. The quest that wins the race is still read to the end.
      de: Ihr gewinnt, wenn Arroyo vor der Enklave Feld 6 erreicht. Ein Tod oder ein leerer Stapel bringt die Enklave voran, eine Agenda als Belohnung wirft sie zurück, und ihr Symbol löst ihren Bogen aus. Die Quest, die das Rennen entscheidet, wird noch zu Ende gelesen.

  - id: AB-APP-1
    title: { en: Team cards in other games, de: Teamkarten in anderen Spielarten }
    ours:
      en: |-
        Without Atomic Bonds, nobody assists, mutates or fast-travels. A C.A.M.P. token becomes 2 caps and a draw of modifications 1 loot. Any named space serves as a C.A.M.P., and camping in one as setting one up.
        Among rivals, a card’s “loyal faction” is drawn by lot, unless the first chapter of the main quest advances the other first. A card that counts upgrades counts your agendas. Whoever opens a chapter or ends the main quest draws an agenda. After that ending, the faction ahead advances every round, or both if they are level.
        In New California the loyal faction is Arroyo, and the main quest’s ending is told if you win.
      de: |-
        Ohne Atomic Bonds gibt es weder Hilfe im Kampf noch Mutationen oder Schnellreisen. Aus einem C.A.M.P.-Marker werden 2 Kronkorken und aus Modifikationen 1 Beute. Jedes Feld mit Namen gilt als C.A.M.P. und eine Rast dort als Errichten.
        Im Spiel gegeneinander wird die „eigene Fraktion“ der Karten ausgelost, es sei denn, das erste Kapitel der Hauptquest bringt zuerst die andere voran. Zählt eine Karte Ausbauten, zählt sie deine Agenden. Wer ein Kapitel eröffnet oder die Hauptquest beendet, zieht eine Agenda. Nach diesem Ende rückt die führende Fraktion jede Runde vor, bei Gleichstand beide.
        In Neukalifornien ist Arroyo eure Fraktion, und das Ende der Hauptquest wird erzählt, wenn ihr gewinnt.

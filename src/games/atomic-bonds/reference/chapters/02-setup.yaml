title: { en: Setting up, de: Aufbau }
rules:
  - id: AB-SCEN-1
    title: { en: Scenarios, de: Szenarien }
    players:
      en: There are six. Each sets two factions against each other, opens its main quest and may put faction tokens on the map.
      de: Es gibt sechs. In jedem stehen sich zwei Fraktionen gegenüber; es eröffnet seine Hauptquest und legt oft Fraktionsmarker auf den Spielplan.
    ours:
      en: Which faction has the star and which the shield is unconfirmed. The stories are our own.
      de: Welche Fraktion den Stern und welche den Schild trägt, ist unbestätigt. Die Geschichten stammen von uns.

  - id: AB-SET-1
    title: { en: Laying out the map, de: Den Spielplan auslegen }
    publisher:
      en: The scenario shows where each tile goes. Its landmarks start faceup. Every other place gets a hidden tile, either a dangerous or a deadly one.
      de: Das Szenario gibt vor, wo Gebiete liegen. Seine bekannten Orte beginnen offen. An jede andere Stelle kommt ein verdecktes Gebiet, ein gefährliches oder ein tödliches.

  - id: AB-SCEN-2
    title: { en: Base map and large map, de: Grundspielplan und großer Spielplan }
    players:
      en: A base map hides 8 dangerous and 6 deadly tiles. A large map, like those of New California’s two scenarios, hides 13 and 10, and brings that box’s places and vaults. In the Capital Wasteland, one of the deadly tiles starts faceup.
      de: Auf einem Grundspielplan liegen 8 gefährliche und 6 tödliche Gebiete. Auf einem großen und in den beiden Szenarien aus Neukalifornien sind es 13 und 10, samt den Orten und Vaults dieser Erweiterung. Im Ödland der Hauptstadt liegt eines der tödlichen Gebiete von Anfang an offen.

  - id: AB-SET-2
    title: { en: The decks, de: Die Stapel }
    publisher:
      en: Enemies are sorted by type and shuffled, and so is the supply of letters. There is one encounter deck for the wasteland and one for settlements. Story cards wait in the library until they are called for.
      de: Die Gegner werden nach Art getrennt gemischt, ebenso der Vorrat an Buchstaben. Für Ödland und Siedlungen gibt es je einen Begegnungsstapel. Die Karten der Geschichte warten in der Bibliothek, bis sie aufgerufen werden.

  - id: AB-SET-3
    title: { en: "Shop, loot and agendas", de: "Laden, Beute und Agenden" }
    publisher:
      en: Four assets lie in the shop from the start. Loot has a deck of its own. Among rivals, the agendas meant for larger groups stay out.
      de: Im Laden liegen zu Beginn vier Waren. Beute hat einen eigenen Stapel. Im Spiel gegeneinander bleiben die Agenden für größere Gruppen draußen.

  - id: AB-SET-4
    title: { en: First player and starting spaces, de: "Wer beginnt, und wo" }
    publisher:
      en: Chance decides who goes first. Then everyone takes a free space on the starting tile, Crossroads Camp.
      de: Wer beginnt, entscheidet der Zufall. Dann sucht sich jede Figur ein freies Feld auf dem Startgebiet, dem Kreuzungslager.
    ours:
      en: You pick your space last of all, so that you can already see the enemies and quests.
      de: Ihr wählt eure Felder ganz zum Schluss, wenn Gegner und Quests schon zu sehen sind.

  - id: AB-SET-5
    title: { en: What you start with, de: Womit du beginnst }
    players:
      en: "You have 16 HP, 3 caps and two letters: your survivor’s own and a random other. As a rival you also hold one secret agenda."
      de: "Du hast 16 TP, 3 Kronkorken und zwei Buchstaben: den deiner Figur und einen zufälligen anderen. Spielt ihr gegeneinander, kommt eine geheime Agenda dazu."

  - id: AB-SET-6
    title: { en: The first enemies, de: Die ersten Gegner }
    players:
      en: After the scenario’s opening, an active enemy of the right type stands on every enemy icon that shows. The factions begin at the foot of the power track.
      de: Nach der Eröffnung des Szenarios steht auf jedem sichtbaren Gegnersymbol ein aktiver Gegner dieser Art. Die Fraktionen beginnen am Anfang der Machtleiste.

  - id: AB-COOP-1
    title: { en: Your side and the opposing side, de: Eure Seite und die Gegenseite }
    publisher:
      en: The team is loyal to one of the two factions. Only the other one, the opposing faction, moves along the power track.
      de: Das Team hält zu einer der beiden Fraktionen. Nur die andere, die Gegenseite, wandert über die Machtleiste.
    ours:
      en: Your sheet and the difficulty may give it a head start, or give you a truce. In the rounds of a truce its icon activates its tokens and does nothing else.
      de: Euer Bogen und die Schwierigkeit können ihr einen Vorsprung geben oder euch eine Schonfrist. Solange die gilt, aktiviert ihr Symbol nur ihre Marker.

  - id: AB-COOP-2
    title: { en: Setting up as a team, de: Aufbau im Team }
    publisher:
      en: Atomic Bonds uses no agendas. The team gets four open goals and a C.A.M.P. at the start, and each survivor carries a mutation that nobody knows yet.
      de: Atomic Bonds kommt ohne Agenden aus. Das Team erhält vier offene Ziele und ein C.A.M.P. am Start, und jede Figur trägt eine Mutation in sich, die noch niemand kennt.

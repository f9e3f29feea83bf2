title: { en: The game in brief, de: Das Spiel im Überblick }
rules:
  - id: AB-GEN-2
    title: { en: Three ways to play, de: Drei Spielarten }
    publisher:
      en: One to four survivors roam a wasteland, follow quests and fight what they meet. Atomic Bonds keeps the base game and turns it into a team effort. Without it, the survivors are rivals.
      de: Ein bis vier Überlebende ziehen durchs Ödland, folgen Quests und kämpfen gegen alles, was ihnen begegnet. Atomic Bonds baut auf dem Grundspiel auf und macht ein Teamspiel daraus. Ohne die Erweiterung spielt ihr gegeneinander.
    ours:
      en: "The New California scenario is a third way: a team game with rules of its own. All three use the same quests and encounters, which were written for Overseer."
      de: "Das Szenario Neukalifornien ist die dritte Art: ein Teamspiel nach eigenen Regeln. Alle drei nutzen dieselben Quests und Begegnungen, die für Overseer geschrieben wurden."

  - id: AB-SCEN-5
    title: { en: How the team wins, de: So gewinnt das Team }
    publisher:
      en: Your side’s scenario sheet names what you must achieve, and goals are always part of it.
      de: Der Szenariobogen eurer Seite nennt, was ihr schaffen müsst. Ziele gehören immer dazu.
    ours:
      en: Finish the main quest, complete as many goals as your side asks for, and meet any further demand of the sheet, such as tokens on the map. All must hold at one time, and one survivor is enough to meet a demand. The top of the table shows how far you are.
      de: Beendet die Hauptquest, erreicht so viele Ziele, wie eure Seite verlangt, und erfüllt, was der Bogen sonst noch fordert, etwa Marker auf dem Spielplan. Alles muss zugleich gelten; für eine Forderung genügt eine Figur. Oben am Tisch seht ihr, wie weit ihr seid.

  - id: AB-COOP-7
    title: { en: How the team loses, de: So verliert das Team }
    publisher:
      en: The game is lost once the opposing faction gets to the end of the power track. Whenever one of you is killed, it moves a space closer.
      de: Die Partie ist verloren, sobald die Gegenseite am Ende der Machtleiste ankommt. Immer wenn jemand von euch fällt, rückt sie ein Feld vor.

  - id: AB-GEN-1
    title: { en: Cards come first, de: Karten gehen vor }
    publisher:
      en: If a card and a rule disagree, do what the card says. “May” leaves it up to you. If an effect could mean several survivors, it takes whoever comes first in the round.
      de: Widersprechen sich Karte und Regel, gilt die Karte. „Darf“ lässt dir die Wahl. Kommen für einen Effekt mehrere Figuren infrage, trifft er die, die in der Runde zuerst dran ist.

  - id: AB-GEN-4
    title: { en: Costs and partial effects, de: Kosten und Teileffekte }
    ours:
      en: You can pay a cost only if you have all of it. Any other effect goes as far as it can, so neither caps nor rads drop under zero.
      de: Kosten kannst du nur ganz oder gar nicht zahlen. Jeder andere Effekt wirkt, so weit es eben geht; Kronkorken und Rads sinken also nie unter null.

  - id: AB-GEN-3
    title: { en: Decks and hidden things, de: Stapel und Verdecktes }
    ours:
      en: |-
        When loot, assets, enemies, modifications or activation cards run out, their discards are shuffled and used again. If there are none, nothing is drawn.
        Facedown tiles, facedown enemies and mutations are picked only as they turn up, at the odds that a real table would give. So no screen or save can betray them.
      de: |-
        Gehen Beute, Waren, Gegner, Modifikationen oder Aktivierungskarten aus, wird ihre Ablage gemischt und neu verwendet. Gibt es keine, wird nichts gezogen.
        Verdeckte Gebiete, verdeckte Gegner und Mutationen werden erst beim Aufdecken bestimmt, mit denselben Chancen wie am echten Tisch. Kein Bildschirm und kein Spielstand kann sie also verraten.

  - id: AB-APP-2
    title: { en: What Overseer decides for you, de: Was Overseer dir abnimmt }
    ours:
      en: |-
        A question with just one answer is skipped, and a turn ends when nothing is left to do. If a bot completes a quest that calls for a decision, the players make it.
        New gear is equipped at once if its slot is free and it has no drawback. Unless you change it in the settings, Overseer also picks between equal routes and spaces for enemies, and agrees to a teammate’s trade.
        At a real table Overseer only keeps the books: it says what is due, and the map and cards are yours to handle. The pencil corrects any figure, and the log notes it.
      de: |-
        Fragen mit nur einer Antwort entfallen, und ein Zug endet, wenn nichts mehr zu tun ist. Erfüllt ein Bot eine Quest, die eine Entscheidung verlangt, treffen sie die Spielenden.
        Neue Ausrüstung wird gleich angelegt, wenn ihr Platz frei ist und sie keinen Nachteil hat. Solange du es in den Einstellungen nicht änderst, wählt Overseer auch zwischen gleich guten Wegen und Feldern für Gegner und stimmt einem Tausch im Team zu.
        Am echten Tisch führt Overseer nur Buch: Es sagt, was ansteht, um Spielplan und Karten kümmert ihr euch. Mit dem Stift korrigiert ihr jeden Wert; das steht dann im Verlauf.

title: { en: "Solo: the AI cards", de: "Solo: die KI-Karten" }
rules:
  - id: WW-AI-1
    title: { en: An AI force, de: Eine KI-Streitmacht }
    players:
      en: It costs as much as yours, and each model carries what its AI card lists, plus a few permitted extras. On its turn, one of its models is picked at random and acts straight away.
      de: Sie kostet so viel wie deine, und jedes Modell trägt, was seine KI-Karte nennt, dazu wenige erlaubte Extras. In ihrem Zug wird eines ihrer Modelle ausgelost und handelt sofort.
    ours:
      en: The same limit is close enough. It needs a Leader, and cannot be Heroic. It sets up in a row, and starts whenever it has the choice.
      de: Dasselbe Limit genügt. Sie braucht einen Anführer und darf nicht heroisch sein. Sie stellt sich in einer Reihe auf und beginnt, wann immer sie die Wahl hat.

  - id: WW-AI-2
    title: { en: Its objective, de: Ihr Auftrag }
    players:
      en: The scenario tells the AI to defeat, protect, go to or use something. That thing is the subject.
      de: Das Szenario trägt der KI auf, etwas zu besiegen, zu schützen, zu erreichen oder zu benutzen. Dieses Etwas ist ihr Auftragsziel.
    ours:
      en: Among markers it picks the closest that can give it points, and among ground one that its side would not hold anyway.
      de: Unter Markern wählt sie den nächsten, der ihr Punkte bringen kann, unter Stellungen eine, die ihre Seite nicht ohnehin hält.

  - id: WW-AI-3
    title: { en: Rolling its orders, de: Befehle auswürfeln }
    players:
      en: A blue die and the model’s remaining Health pick a box on its card. That sets its response for the activation, whether it prefers close or ranged combat, and whether it is reckless or careful. A response is a list of steps, and each action takes the first that works.
      de: Ein blauer Würfel und die übrige Gesundheit des Modells bestimmen ein Feld seiner Karte. Es legt für die Aktivierung das Verhalten fest, ob es Nah- oder Fernkampf sucht und ob es rücksichtslos oder vorsichtig ist. Ein Verhalten ist eine Liste von Schritten; jede Aktion nimmt den ersten möglichen.
    ours:
      en: If none works, it attacks from where it is, or else stops.
      de: Ist keiner möglich, greift es von seinem Platz aus an oder hört auf.

  - id: WW-AI-4
    title: { en: "Attack, close", de: Angriff im Nahkampf }
    players:
      en: It fights if it can, and charges if it cannot. Failing that it gets as near to a fight as possible, and only then thinks of its objective.
      de: Es kämpft, wenn es kann, sonst stürmt es an. Geht auch das nicht, kommt es einem Kampf so nah wie möglich und denkt erst zuletzt an seinen Auftrag.

  - id: WW-AI-5
    title: { en: "Attack, ranged", de: Angriff im Fernkampf }
    players:
      en: It shoots, or moves to where it can, keeping Yellow from its enemies. Failing that it comes closer, or turns to its objective.
      de: Es schießt oder geht dorthin, wo es schießen kann, mit Gelb Abstand zu Gegnern. Sonst rückt es näher oder wendet sich seinem Auftrag zu.

  - id: WW-AI-6
    title: { en: Move, de: Bewegen }
    players:
      en: It makes for the subject and avoids fights. Once it is a Move away, it follows its objective.
      de: Es hält auf das Auftragsziel zu und meidet Kämpfe. Ist es nur noch eine Bewegung entfernt, folgt es seinem Auftrag.

  - id: WW-AI-7
    title: { en: Objective, de: Auftrag }
    players:
      en: "It does what the scenario wants with the subject: attack it, guard it, reach it or use it. If it cannot, it attacks."
      de: "Es tut mit dem Auftragsziel, was das Szenario verlangt: angreifen, bewachen, erreichen oder benutzen. Geht das nicht, greift es an."
    ours:
      en: It has arrived when it is within Orange, or close enough to hold the ground. From there it attacks without wandering off.
      de: Angekommen ist es innerhalb von Orange oder nah genug, um die Stellung zu halten. Von dort greift es an, ohne wegzulaufen.

  - id: WW-AI-8
    title: { en: Fall back, de: Zurückweichen }
    players:
      en: It returns to where it was deployed. There a careful model looks for better cover, and any other attacks from the spot.
      de: Es kehrt an seinen Aufstellungsort zurück. Dort sucht ein vorsichtiges Modell bessere Deckung, jedes andere greift vom Fleck aus an.

  - id: WW-AI-9
    title: { en: Defend, de: Verteidigen }
    players:
      en: It goes for whoever threatens the subject, judging from that spot. With no such target, it goes there.
      de: Es greift an, wer das Auftragsziel bedroht, von dort aus gesehen. Gibt es keinen solchen Gegner, geht es dorthin.
    ours:
      en: That means an enemy that it could shoot or charge from that place.
      de: Gemeint ist ein Gegner, den es von dort beschießen oder anstürmen könnte.

  - id: WW-AI-10
    title: { en: Response S, de: Verhalten S }
    players:
      en: It attacks if it can get at an enemy in this activation, and otherwise moves.
      de: Es greift an, wenn es in dieser Aktivierung an einen Gegner herankommt, und bewegt sich sonst.

  - id: WW-AI-11
    title: { en: Reckless and careful, de: Rücksichtslos und vorsichtig }
    players:
      en: A reckless model takes the direct way, and fires into a melee. A careful one holds such fire, likes to join a fight that is under way, and ends its move in the safest place at least half a Move on.
      de: Ein rücksichtsloses Modell nimmt den direkten Weg und feuert auch ins Handgemenge. Ein vorsichtiges tut das nicht, mischt sich gern in laufende Nahkämpfe und endet am sichersten Ort, der mindestens eine halbe Bewegung entfernt ist.
    ours:
      en: A place is safer the fewer enemies see it, and the more cover it has from them. A careful advance tries to gain 40% of a Move, and a careful blast never includes a friend.
      de: Ein Ort ist umso sicherer, je weniger Gegner ihn sehen und je mehr Deckung er vor ihnen hat. Ein vorsichtiger Vormarsch versucht, 40 % einer Bewegung gutzumachen, und eine vorsichtige Explosion erfasst nie eigene Modelle.

  - id: WW-AI-12
    title: { en: When it is engaged, de: Wenn es gebunden ist }
    players:
      en: Some boxes tell it to stay and fight. With the others it walks away if its steps say so, free attacks or not.
      de: Manche Felder lassen es bleiben und kämpfen. Bei den anderen geht es weg, wenn seine Schritte es verlangen, freie Angriffe hin oder her.

  - id: WW-AI-13
    title: { en: Choosing a target, de: Die Wahl des Ziels }
    players:
      en: Its card lists priorities, such as the nearest or the weakest. Each thins out the candidates, and chance settles what is left.
      de: Seine Karte nennt Prioritäten, etwa den nächsten oder den schwächsten Gegner. Jede siebt die Kandidaten aus, den Rest entscheidet der Zufall.
    ours:
      en: Only enemies that the step can be used on are candidates, and a lot holds for the activation. “Best chance” compares skill and then dice, and “vulnerable” the rating and then strong armour. “Capable” means able to use a marker.
      de: Kandidaten sind nur Gegner, gegen die der Schritt möglich ist, und ein Los gilt für die ganze Aktivierung. Für die beste Chance zählt die Fertigkeit, dann die Würfel, für Verwundbarkeit der Rüstungswert, dann starke Rüstung. Als fähig gilt, wer einen Marker benutzen kann.

  - id: WW-AI-14
    title: { en: Its other choices, de: Seine übrigen Entscheidungen }
    players:
      en: It favours the weapon on its card, tosses for its charge die, never skips a battle cry, and buys the costliest effect first. Most cards make no use of AP. It follows a push back when it attacks in close combat, and when it is reckless in pursuing its objective or defending.
      de: Es bevorzugt die Waffe seiner Karte, lost seinen Ansturmwürfel aus, lässt keinen Kampfschrei aus und kauft den teuersten Effekt zuerst. Die meisten Karten nutzen keine AP. Nach einem Rückstoß setzt es nach, wenn es den Nahkampf sucht oder rücksichtslos seinem Auftrag folgt oder verteidigt.
    ours:
      en: |-
        After that weapon it prefers a critical, and then most damage. A burst stays on one target, and no blast is aimed at the ground. Costliest means most icons. It always pushes back, and follows also when moving, falling back or on S.
        It opens or takes whatever it touches, heals when that is worthwhile, and takes a staged chem with an enemy 14″ away. Out of turn it only attacks. It never lays mines or beats out flames, and climbs only to reach a foe.
      de: |-
        Nach dieser Waffe zieht es einen kritischen Angriff vor, dann den höchsten Schaden. Ein Feuerstoß bleibt auf einem Ziel, und keine Explosion zielt auf den Boden. Am teuersten heißt: die meisten Symbole. Es stößt immer zurück und setzt auch beim Bewegen, Zurückweichen und bei S nach.
        Es öffnet oder nimmt alles, was es berührt, heilt sich, wenn es lohnt, und nimmt ein gestuftes Chem, sobald ein Gegner höchstens 14″ entfernt ist. Außer der Reihe greift es nur an. Es legt nie Minen, schlägt keine Flammen aus und klettert nur, um einen Gegner zu erreichen.

  - id: WW-AI-15
    title: { en: Gaps in the AI cards, de: Lücken der KI-Karten }
    ours:
      en: The AI does not Prepare. A model with more Health than its card foresees uses the first column. A unit with no card borrows the Brute’s, or with a gun the Sole Survivor’s from day one.
      de: "Die KI bereitet sich nie vor. Ein Modell mit mehr Gesundheit, als seine Karte vorsieht, nutzt die erste Spalte. Eine Einheit ohne Karte leiht sich eine: die des Rohlings, mit Schusswaffe die von „Einziger Überlebender, Tag 1“."

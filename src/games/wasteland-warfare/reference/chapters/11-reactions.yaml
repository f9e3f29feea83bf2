title: { en: "AP, reactions, criticals and luck", de: "AP, Reaktionen, Krit-Punkte und Glück" }
rules:
  - id: WW-AP-1
    title: { en: Quick actions, de: Schnellaktionen }
    players:
      en: "A quick action is a hasty version of an ordinary one: tests are 2 harder, moves a colour shorter, and it cannot earn AP."
      de: "Eine Schnellaktion ist die hastige Form einer gewöhnlichen: Proben sind um 2 schwerer, Bewegungen eine Farbe kürzer, und AP bringt sie keine."

  - id: WW-AP-2
    title: { en: Action points, de: Aktionspunkte }
    players:
      en: The skill die, V.A.T.S. and some cards give AP. One buys a quick action in the same activation, but you need an AP icon for that kind of action, and each icon works once.
      de: Fertigkeitswürfel, V.A.T.S. und manche Karten bringen AP. Einer kauft eine Schnellaktion in derselben Aktivierung. Du brauchst aber ein AP-Symbol für diese Art Aktion, und jedes gilt nur einmal.

  - id: WW-REA-1
    title: { en: Prepare, de: Vorbereiten }
    players:
      en: Spend an action now for a reaction marker. Any time before your next activation, it lets you answer an enemy with a quick action of any kind. You can hold one.
      de: Gib jetzt eine Aktion für einen Reaktionsmarker aus. Bis zu deiner nächsten Aktivierung kannst du damit einem Gegner mit einer beliebigen Schnellaktion antworten. Mehr als einen hast du nie.

  - id: WW-REA-2
    title: { en: What you can react to, de: Worauf du reagieren kannst }
    players:
      en: Within your Awareness you notice all that enemies do, except preparing, and any hit on your side. At up to twice that range you notice just moves and attacks. Attacks are heard; the rest must be seen.
      de: Innerhalb deiner Wahrnehmung bemerkst du alles, was Gegner tun, außer Vorbereiten, und jeden Treffer auf deine Seite. Bis zur doppelten Entfernung bemerkst du nur Bewegungen und Angriffe. Angriffe hörst du, den Rest musst du sehen.
    ours:
      en: It is enough to glimpse part of a move. Overseer checks the path at each half inch.
      de: Es genügt, einen Teil der Bewegung zu sehen. Overseer prüft den Weg in Schritten von 0,5″.

  - id: WW-REA-3
    title: { en: Reacting, de: Reagieren }
    players:
      en: Reactions wait until the enemy’s action is over. Name everyone who reacts, and then take them in any order. If you attack, it has to be that enemy.
      de: Reaktionen warten, bis die Aktion des Gegners vorbei ist. Sag alle an, die reagieren, und führe sie dann in beliebiger Reihenfolge aus. Greifst du an, muss es dieser Gegner sein.
    ours:
      en: You decide once you have seen how the action went. If both sides can react, the side that did not act goes first.
      de: Du entscheidest erst, wenn du den Ausgang der Aktion kennst. Können beide Seiten reagieren, beginnt die, die nicht gehandelt hat.

  - id: WW-REA-4
    title: { en: Reacting in close combat, de: Reagieren im Nahkampf }
    players:
      en: When engaged, you notice only the enemies that touch you, though after taking damage you may react by moving. You can shoot a model that has just charged you without the usual penalty.
      de: Gebunden bemerkst du nur Gegner, die dich berühren; nach Schaden darfst du aber mit einer Bewegung reagieren. Auf ein Modell, das dich gerade angestürmt hat, schießt du ohne den üblichen Abzug.

  - id: WW-REA-5
    title: { en: No chains of reactions, de: Keine Kettenreaktionen }
    ours:
      en: Nobody can react to a reaction, a free attack or a last action.
      de: Auf eine Reaktion, einen freien Angriff oder eine letzte Aktion kann niemand reagieren.

  - id: WW-CRT-1
    title: { en: Filling a crit meter, de: Das Crit-Meter füllen }
    players:
      en: If a model can make criticals, each hit on an enemy puts a point on the meter of the weapon used, even without damage. The critical face adds another. Points keep until you use them.
      de: Kann ein Modell kritisch angreifen, bringt jeder Treffer auf einen Gegner einen Krit-Punkt für die benutzte Waffe, auch ohne Schaden. Die kritische Seite bringt einen weiteren. Die Punkte bleiben, bis du sie nutzt.
    ours:
      en: A blast earns points for its chosen target alone, and none if it is aimed at the ground.
      de: Eine Explosion bringt Punkte nur für das anvisierte Modell, und keine, wenn sie auf den Boden zielt.

  - id: WW-CRT-2
    title: { en: A critical attack, de: Ein kritischer Angriff }
    players:
      en: Empty a full meter, and your attack hits without the skill die. You still need range and sight, and it earns no new points.
      de: Leere ein volles Crit-Meter, und dein Angriff trifft ohne Fertigkeitswürfel. Reichweite und Sicht brauchst du trotzdem, und neue Punkte bringt er nicht.

  - id: WW-CRT-3
    title: { en: What a critical adds, de: Was ein kritischer Angriff bringt }
    players:
      en: It has its own base damage, and may add dice and icons to the usual ones.
      de: Er hat seinen eigenen Grundschaden und kann Würfel und Symbole zu den üblichen hinzufügen.

  - id: WW-LCK-1
    title: { en: Luck tokens, de: Glücksmarker }
    players:
      en: "In the classic rules, a model with luck has as many tokens as its Luck. Say what you want, and toss one: half the time it works, and it is spent either way. You get one try for each roll or amount of damage."
      de: "Nach den klassischen Regeln hat ein Modell mit Glück so viele Marker wie sein Attribut. Sag, was du willst, und wirf einen: In der Hälfte der Fälle klappt es, verbraucht ist er so oder so. Je Wurf oder Schaden hast du einen Versuch."

  - id: WW-LCK-2
    title: { en: What luck can do, de: Was Glück bewirkt }
    players:
      en: It can improve your failed roll by 2, though not an X. It can worsen a roll that hit you by 2, though not a critical. It can spare you 1 damage, or add a critical point to a hit.
      de: Es kann deinen misslungenen Wurf um 2 verbessern, nur kein X. Es kann einen Wurf, der dich traf, um 2 verschlechtern, nur keinen kritischen. Es kann dir 1 Schaden ersparen oder einem Treffer einen Krit-Punkt hinzufügen.
    ours:
      en: You are asked only when it could make a difference. It can cancel a point of a hit, even one that ignores armour, but no damage from fire, poison or the table’s edge.
      de: Gefragt wirst du nur, wenn es etwas ändern kann. Es kann einen Punkt eines Treffers verhindern, auch einen, der Rüstung ignoriert, aber keinen Schaden durch Feuer, Gift oder die Tischkante.

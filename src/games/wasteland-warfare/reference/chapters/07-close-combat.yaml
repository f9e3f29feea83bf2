title: { en: Close combat, de: Nahkampf }
rules:
  - id: WW-CC-1
    title: { en: Charge, de: Ansturm }
    players:
      en: Pick an enemy in sight, and move up to your Charge colour to touch it. Hitting it is a separate action. If you do that next, you add a black or a green die.
      de: Lauf bis zu deiner Ansturmfarbe in Kontakt mit einem Gegner, den du siehst. Zuschlagen ist eine eigene Aktion. Tust du es gleich danach, bekommst du einen schwarzen oder grünen Würfel dazu.
    ours:
      en: A charge is measured like a Move, so it covers the colour plus your base’s width. The die keeps until your next action, even if that is in a later round.
      de: Ein Ansturm wird wie eine Bewegung gemessen, reicht also die Farbe plus die Breite deiner Base weit. Der Würfel bleibt bis zu deiner nächsten Aktion, auch wenn die in einer späteren Runde kommt.

  - id: WW-CC-7
    title: { en: Battle cry, de: Kampfschrei }
    players:
      en: Some models can roar as they charge, in an opposed test that they win on a tie. If they win, they get both bonus dice, the defender cannot react, and they may shove it back and follow. If they lose, there is no bonus, and a prepared defender can step away unharmed.
      de: "Manche Modelle können beim Ansturm brüllen: eine vergleichende Probe, die sie bei Gleichstand gewinnen. Siegen sie, erhalten sie beide Bonuswürfel, der Verteidiger kann nicht reagieren, und sie dürfen ihn zurückstoßen und nachsetzen. Verlieren sie, gibt es keinen Bonus, und ein vorbereiteter Verteidiger darf unbehelligt ausweichen."
    ours:
      en: If both fail, it is an ordinary charge, with one bonus die.
      de: Scheitern beide, ist es ein gewöhnlicher Ansturm mit einem Bonuswürfel.

  - id: WW-CC-2
    title: { en: Engaged, de: Gebunden }
    players:
      en: While your base touches an enemy’s, you can attack nobody else, and only in close combat. Nearly everyone has an Improvised Weapon for that.
      de: Solange deine Base die eines Gegners berührt, kannst du nur ihn angreifen, und nur im Nahkampf. Fast jeder hat dafür eine improvisierte Waffe.

  - id: WW-CC-3
    title: { en: Strength and numbers, de: Stärke und Überzahl }
    players:
      en: Strength of 7 or more adds a black die to a melee weapon. Ganging up, two or more on one, adds a green die.
      de: Ab Stärke 7 erhält eine Nahkampfwaffe einen schwarzen Würfel dazu. Seid ihr zu zweit oder mehr gegen einen, gibt es einen grünen.

  - id: WW-CC-4
    title: { en: Guns in close combat, de: Schusswaffen im Nahkampf }
    players:
      en: You can use a ranged or thrown weapon, but the enemy counts as in cover. One with a minimum range is useless here.
      de: Du darfst Fernkampf- und Wurfwaffen nutzen, doch der Gegner gilt als in Deckung. Waffen mit Mindestreichweite sind hier nutzlos.

  - id: WW-CC-5
    title: { en: Sliding round, de: Herumgleiten }
    players:
      en: After your attack you can shift around your enemies, as long as you keep touching them all.
      de: Nach deinem Angriff darfst du um deine Gegner herumrücken, solange du sie alle weiter berührst.

  - id: WW-CC-8
    title: { en: Details of close combat, de: Einzelheiten des Nahkampfs }
    ours:
      en: You slide once reactions are over, no further than a Move, and without changing level. Guns roll their dice for short range. A model with no skill to resist a battle cry counts as having failed.
      de: Um den Gegner rückst du nach den Reaktionen, höchstens eine Bewegung weit und ohne die Ebene zu wechseln. Schusswaffen nutzen ihre Würfel für kurze Reichweite. Wer keine Fertigkeit hat, einem Kampfschrei zu widerstehen, ist gescheitert.

  - id: WW-CC-6
    title: { en: Leaving close combat, de: Den Nahkampf verlassen }
    players:
      en: You get out only with a Move. Each enemy that you leave first takes a free swing, as a quick action, unless it is Stunned or busy with someone else.
      de: Hinaus kommst du nur mit einer Bewegung. Jeder Gegner, den du verlässt, schlägt vorher als Schnellaktion frei zu, außer er ist betäubt oder noch anderweitig gebunden.
    ours:
      en: If that stuns you, or you can no longer take the path, you stay put and have lost the action.
      de: Wirst du dabei betäubt oder ist dein Weg nicht mehr möglich, bleibst du stehen, und die Aktion ist verloren.

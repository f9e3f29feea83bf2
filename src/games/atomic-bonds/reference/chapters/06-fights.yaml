title: { en: Fights, de: Kämpfe }
rules:
  - id: AB-FIGHT-1
    title: { en: Whom you can fight, de: Wen du bekämpfen kannst }
    players:
      en: Spend an action on one faceup enemy that shares your space. With a ranged weapon equipped, you also reach the spaces next to yours.
      de: Für eine Aktion greifst du einen offenen Gegner auf deinem Feld an. Mit ausgerüsteter Fernkampfwaffe erreichst du auch die Nachbarfelder.
    ours:
      en: You can fight with bare hands.
      de: Du kannst auch mit bloßen Händen kämpfen.

  - id: AB-FIGHT-2
    title: { en: Weapons and the roll, de: Waffen und der Wurf }
    players:
      en: A fight is one roll. Your weapon shows letters, and each of them that you have gives a reroll. Some abilities must be used before the dice fall.
      de: Ein Kampf ist ein einziger Wurf. Deine Waffe zeigt Buchstaben; jeder davon, den du hast, gibt einen Neuwurf. Manche Fähigkeiten musst du vor dem Wurf einsetzen.
    ours:
      en: Those that work during a fight or test are offered when you can see the dice.
      de: Was während eines Kampfs oder einer Probe wirkt, wird dir angeboten, sobald die Würfel liegen.

  - id: AB-FIGHT-3
    title: { en: Damage and armour, de: Schaden und Rüstung }
    players:
      en: You are hurt before the enemy is. Your armour cancels that many pips, and each pip left costs you 1 HP for every level that the enemy has. With armour 1, three pips from a level 2 enemy cost 4 HP.
      de: Zuerst erleidest du deinen Schaden. Jeder Punkt Rüstung streicht ein Auge, und jedes übrige kostet dich so viele TP, wie der Gegner Stufen hat. Mit Rüstung 1 kosten drei Augen gegen Stufe 2 also 4 TP.

  - id: AB-FIGHT-4
    title: { en: Killed in a fight, de: Im Kampf gefallen }
    players:
      en: If you do not survive the enemy’s blow, your hits count for nothing.
      de: Überlebst du den Schlag des Gegners nicht, zählen deine Treffer nicht mehr.

  - id: AB-FIGHT-5
    title: { en: Hits, de: Treffer }
    players:
      en: Every enemy has weak areas. A die that shows any of them is one hit. To kill it you need as many hits as its level, and one more if it is armoured.
      de: Jeder Gegner hat verwundbare Stellen. Ein Würfel, der mindestens eine zeigt, ist ein Treffer. Zum Sieg brauchst du so viele Treffer, wie er Stufen hat, bei gepanzerten einen mehr.

  - id: AB-FIGHT-6
    title: { en: A kill, de: Ein Sieg }
    players:
      en: You earn one XP for each of the enemy’s levels. An enemy that survives is whole again for the next fight.
      de: Du erhältst 1 EP je Stufe des Gegners. Überlebt er, ist er im nächsten Kampf wieder unversehrt.
    ours:
      en: A kill made by a card is a kill like any other, for XP, loot, goals, quests and the replacement.
      de: "Besiegt eine Karte den Gegner, zählt das wie jeder andere Sieg: für EP, Beute, Ziele, Quests und Nachschub."

  - id: AB-FIGHT-7
    title: { en: Shooting from the next space, de: Schüsse vom Nachbarfeld }
    players:
      en: "At a distance, whoever alone is ranged has the edge: you get a free hit, or the enemy a free pip. Even an enemy that cannot shoot back still hurts you."
      de: "Auf Entfernung ist im Vorteil, wer als Einziger Fernkampf hat: Du bekommst einen Treffer geschenkt oder der Gegner ein Auge. Auch ein Gegner ohne Fernkampf verletzt dich."

  - id: AB-FIGHT-8
    title: { en: Fights on cards, de: Kämpfe auf Karten }
    players:
      en: A card may draw an enemy for you to fight. You succeed only by killing it. Either way it is gone afterwards, and none takes its place.
      de: Manche Karten lassen dich einen Gegner ziehen, gegen den du kämpfen musst. Erfolg hast du nur mit einem Sieg. Danach ist er so oder so fort, ohne Nachschub.
    ours:
      en: The fight is at close quarters. If no token of that type is left, the card counts as failed without a fight.
      de: Gekämpft wird auf deinem Feld. Ist kein Gegner dieser Art mehr übrig, gilt die Karte ohne Kampf als gescheitert.

  - id: AB-ASSIST-1
    title: { en: Assisting, de: Helfen }
    publisher:
      en: "One teammate can join your fight: someone in your space, or someone next to you who has a ranged weapon."
      de: "Eine weitere Figur kann dir im Kampf helfen: von deinem Feld aus oder mit Fernkampfwaffe von nebenan."
    ours:
      en: That weapon must be equipped. Help is free, and possible in every fight but never in a test. Teammates are asked in turn order before you roll.
      de: Die Waffe muss ausgerüstet sein. Hilfe kostet nichts und geht in jedem Kampf, aber nie bei Proben. Gefragt wird reihum vor dem Wurf.

  - id: AB-ASSIST-2
    title: { en: The assist die, de: Der Hilfswürfel }
    publisher:
      en: The helper throws the assist die, whose hits count as yours. With their own weapon, traits and abilities they can reroll it, and sway the fight as a fighter would.
      de: Wer hilft, wirft den Hilfswürfel, und dessen Treffer zählen für dich. Mit ihrer Waffe, ihren Merkmalen und Fähigkeiten kann die helfende Figur ihn neu werfen und auf den Kampf einwirken, als kämpfte sie selbst.
    ours:
      en: The helper rerolls first, and only that die. Range gives a helper no free hit, but the extra hits of their cards count, as does a card that ignores armour.
      de: Sie würfelt zuerst neu, und nur diesen Würfel. Einen Treffer für Fernkampf bekommt sie nicht; Zusatztreffer ihrer Karten zählen aber, ebenso eine Karte, die Panzerung ignoriert.

  - id: AB-ASSIST-3
    title: { en: The helper’s risk and reward, de: Risiko und Lohn der Hilfe }
    publisher:
      en: A circle on the assist die costs the helper 1 HP for every level that the enemy has. A kill earns them 1 XP.
      de: Ein Kreis auf dem Hilfswürfel kostet die helfende Figur so viele TP, wie der Gegner Stufen hat. Ein Sieg bringt ihr 1 EP.
    ours:
      en: Armour is no help against this, and radiation applies. The hits stand even if the helper dies. Loot, quests and all other rewards are for the fighter.
      de: Rüstung schützt davor nicht, Strahlung wirkt. Die Treffer zählen auch, wenn sie dabei fällt. Beute, Quests und alle weiteren Belohnungen gehen an die kämpfende Figur.
